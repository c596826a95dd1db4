"""Genres as data: what a rule file declares, how its program is loaded, and where rule files are found."""
