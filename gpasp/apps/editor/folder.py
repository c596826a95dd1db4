"""The folder that the editor was started for, and its files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain, islice
from pathlib import Path

from filelock import SoftFileLock, Timeout

from gpasp.apps.editor.messages import File, Saved
from gpasp.formats.inputs import SUFFIXES
from gpasp.text.documents import read_text, unreadable
from gpasp.text.errors import InputError
from gpasp.text.files import check_writable, unwritable, write_whole

YAML = (".yaml", ".yml")
_LOCK, _MOST_LISTED = ".gpasp-lock", 300


@dataclass(frozen=True)
class Folder:
    """`root` has no symbolic link in it. A file's version is the hash of its bytes, or None while it does not exist."""

    root: Path

    def holds(self, path: Path) -> bool:
        return is_under(path, self.root)

    def path(self, name: str) -> Path:
        if not self.holds(path := self.root / name):
            raise InputError("this file is outside the folder that the editor was started for", name)
        if any(part.startswith(".") for part in path.resolve().relative_to(self.root).parts):
            raise InputError("the editor leaves hidden files alone", name)
        if path.resolve().suffix.lower() not in (*SUFFIXES, ".lp") or (path.exists() and not path.is_file()):
            raise InputError("this is no puzzle file or rule file; a puzzle file's name ends in .yaml", name)
        return path

    def listing(self) -> list[str]:
        found = (path for path in chain(self.root.glob("*"), self.root.glob("[!.]*/*")) if path.name[0] != ".")
        files = (path for path in found if path.suffix.lower() in SUFFIXES and self.holds(path) and path.is_file())
        return sorted(path.relative_to(self.root).as_posix() for path in islice(files, _MOST_LISTED))

    def read(self, name: str) -> File:
        # The version comes first: if the file changes in between, saving asks.
        version = self.version(name)
        return {"version": version, "text": read_text(self.path(name)) if version else ""}

    def version(self, name: str) -> str | None:
        try:
            return sha256(path.read_bytes()).hexdigest() if (path := self.path(name)).exists() else None
        except OSError as error:
            raise unreadable(error, name) from None

    def save(self, files: dict[str, File]) -> Saved:
        """Write nothing unless each file still has the version that the page knows."""
        for name in files:
            check_writable(path := self.path(name), (*YAML, ".lp"))
            if path.exists() and not os.access(path, os.W_OK):
                raise InputError("cannot write this file: it is read-only", str(path))
        with self.locked():
            now = {name: self.version(name) for name in files}
            if changed := {name: version for name, version in now.items() if version != files[name]["version"]}:
                return {"saved": {}, "changed": changed}
            return {"saved": {name: self._write(self.path(name), file["text"]) for name, file in files.items()}}

    @contextmanager
    def locked(self) -> Iterator[None]:
        """No other editor on this folder gets between a check and the write that rests on it."""
        try:
            with SoftFileLock(self.root / _LOCK, timeout=5, poll_interval=0.005):
                yield
        except Timeout:
            raise InputError("another editor holds this lock; if none is running, delete the file", _LOCK) from None
        except OSError as error:
            raise unwritable(error, self.root) from None

    def _write(self, path: Path, text: str) -> str | None:
        """The file keeps its line ends and its permissions. Extra rules that were emptied leave no file."""
        if path.name.endswith(".rules.lp") and not text.strip():
            path.unlink(missing_ok=True)
            return None
        is_windows = path.exists() and b"\r\n" in path.read_bytes()
        data = (text.replace("\n", "\r\n") if is_windows else text).encode("utf-8", "replace")
        write_whole(path, data)
        return sha256(data).hexdigest()


def is_under(path: Path, folder: Path) -> bool:
    """Where the path really leads, whatever links it takes."""
    try:
        return path.resolve().is_relative_to(folder)
    except (OSError, RuntimeError, ValueError):
        return False
