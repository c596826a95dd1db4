"""Unsaved work and games in progress, kept so that no tab's write can replace another's."""

import json
import os
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from gpasp.apps.editor.folder import Folder
from gpasp.apps.editor.messages import Draft, Kept, Stamp, Stamps
from gpasp.apps.editor.migrations import migrated
from gpasp.text.errors import InputError
from gpasp.text.files import write_whole

_DRAFTS = ".gpasp-drafts"


@dataclass(frozen=True)
class Drafts:
    """A file's first draft has the `id` "". Work that went on from an outdated draft gets another, beside it.

    A draft's `revision` is the time of its last change in milliseconds, and its `owner` the tab that made that change.
    A clock or a turned page is no change, so a draft that holds nothing else has the revision 0.
    """

    folder: Folder

    def unsaved(self) -> list[str]:
        """The names of the files that have unsaved work."""
        return sorted({draft["work"]["name"] for draft in self._found("*") if draft["work"]["unsaved"]})

    def of(self, name: str) -> list[Draft]:
        """The one to open comes first."""
        found = self._found(f"{self._path(name, '').stem}*")
        return sorted(found, key=lambda draft: (not draft["revision"], bool(draft["id"]), -draft["revision"]))

    def keep(self, name: str, work: Kept | None, base: Stamp, owner: str, is_change: bool) -> Stamps:
        """`base` has the `id` and `revision` that the tab started from. Returns those that it has now, and the rest."""
        path, own = self._path(name, base["id"]), Stamp(id=base["id"], revision=base["revision"])
        if work or path.exists():
            with self.folder.locked():
                own = self._write(name, work, own, owner, is_change)
        stamps = (Stamp(id=draft["id"], revision=draft["revision"]) for draft in self.of(name))
        return {"base": own, "stored": [stamp for stamp in stamps if stamp["revision"]]}

    def _write(self, name: str, work: Kept | None, base: Stamp, owner: str | None, is_change: bool) -> Stamp:
        stored = self._read(path := self._path(name, base["id"]))
        is_current = stored["revision"] == base["revision"] if stored else not (base["revision"] or path.exists())
        if not work:
            if stored and is_current and (is_change or stored["owner"] == owner):
                path.unlink()
                with suppress(OSError):  # It holds other drafts.
                    path.parent.rmdir()
            return {"id": base["id"], "revision": 0} if is_change else base
        if is_change:
            is_taken = not is_current and (stored["revision"] if stored else path.exists())
            revision = max(time.time_ns() // 1_000_000, base["revision"] + 1)
            base = {"id": secrets.token_hex(8) if is_taken else base["id"], "revision": revision}
        elif not is_current:
            return base
        elif stored:
            owner = stored["owner"]
        path.parent.mkdir(mode=0o700, exist_ok=True)
        stamped = {**work, "owner": owner, "revision": base["revision"]}
        write_whole(self._path(name, base["id"]), json.dumps(stamped).encode())
        return base

    def _path(self, name: str, own: str) -> Path:
        if own and not own.isalnum():
            raise ValueError(own)
        key = sha256(os.fsencode(self.folder.path(name))[len(bytes(self.folder.root)) :]).hexdigest()
        if not self.folder.holds(path := self.folder.root / _DRAFTS / f"{key}{own and '-'}{own}.json"):
            raise InputError("this leads out of the folder, so unsaved work cannot be kept there", _DRAFTS)
        return path

    def _found(self, stem: str) -> list[Draft]:
        return list(filter(None, map(self._read, (self.folder.root / _DRAFTS).glob(f"{stem}.json"))))

    def _read(self, path: Path) -> Draft | None:
        with suppress(OSError, ValueError):
            work = json.loads(path.read_bytes()) if self.folder.holds(path) else None
            if isinstance(work, dict) and {"name", "unsaved"} <= work.keys():
                # Drafts of format version 2 have neither a revision nor an owner.
                revision, owner = work.pop("revision", path.stat().st_mtime_ns // 1_000_000), work.pop("owner", None)
                return {"id": path.stem.partition("-")[2], "revision": revision, "owner": owner, "work": migrated(work)}
        return None
