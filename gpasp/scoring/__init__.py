"""Mark answer keys as a competition does."""

from gpasp.scoring.keys import key_matches

__all__ = ["key_matches"]
