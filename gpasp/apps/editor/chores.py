"""The requests that need no solver. They are quick, and run one at a time."""

from dataclasses import dataclass

from gpasp.apps.editor import messages
from gpasp.apps.editor.drafts import Drafts
from gpasp.apps.editor.folder import Folder

NAMES = "list", "read", "drafts", "keep", "save"


@dataclass(frozen=True)
class Chores:
    """`first` is the file that the page opens with."""

    folder: Folder
    first: str | None

    def list(self, _: messages.Empty) -> messages.Listing:
        folder = self.folder
        return {
            "folder": folder.root.name,
            "first": self.first,
            "files": folder.listing(),
            "unsaved": Drafts(folder).unsaved(),
        }

    def read(self, asked: messages.Named) -> messages.File:
        return self.folder.read(asked["name"])

    def drafts(self, asked: messages.Named) -> messages.Drafts:
        return {"drafts": Drafts(self.folder).of(asked["name"]), "version": self.folder.version(asked["name"])}

    def keep(self, asked: messages.Keeping) -> messages.Stamps:
        return Drafts(self.folder).keep(asked["name"], asked["work"], asked["base"], asked["owner"], asked["isChange"])

    def save(self, asked: messages.Saving) -> messages.Saved:
        return self.folder.save(asked["files"])
