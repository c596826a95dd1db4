% Those of lib/crossword.lp cover its rules.
