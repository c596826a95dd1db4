"""Drafts of earlier format versions, in today's form."""

from hashlib import sha256
from itertools import compress
from typing import Any, cast

from gpasp.apps.editor.messages import Game, Kept, Round


def migrated(work: dict[str, Any]) -> Kept:
    """In version 2 each puzzle holds its own game, and the file says when a running round `ends`."""
    if "games" in work or "parts" not in work:
        return cast(Kept, work)
    plays = [part.pop("play", None) for part in work["parts"]]
    games = [
        _game(number, part["text"], play or {})
        for number, (part, play) in enumerate(zip(work["parts"], plays, strict=True))
    ]
    minutes = work.pop("minutes", None)
    if not (ends := work.pop("ends", None)):
        return cast(Kept, work | {"games": [*compress(games, plays)], "rounds": []})
    running: Round = {
        "began": ends - 60_000 * (minutes or 10 * len(games)),
        "ends": ends,
        "closed": None,
        "parts": work["parts"],
        "rules": {name: file["text"] for name, file in work["rules"].items()},
        "extra": next((name for name in work["rules"] if name.endswith(".rules.lp")), ""),
        "games": games,
        "score": None,
    }
    return cast(Kept, work | {"games": [], "rounds": [running]})


def _game(number: int, text: str, play: dict[str, Any]) -> Game:
    """Whether its grid is solved is found out anew."""
    return {
        "id": sha256(f"{number} {text}".encode("utf-8", "replace")).hexdigest()[:12],
        "puzzle": None,
        "text": text,
        "fills": play.get("fills", {}),
        "notes": play.get("notes", {}),
        "key": play.get("key", ""),
        "seconds": play.get("seconds", 0),
        "solved": "",
    }
