"""Typeset a round like a Grand Prix booklet."""

from gpasp.booklet.publish import plan_files, publish_round

__all__ = ["plan_files", "publish_round"]
