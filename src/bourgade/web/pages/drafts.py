"""The owner's drafts, kept in the data folder as well as in each browser: one JSON file each."""

import json
import threading
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi import Path as InAddress
from pydantic import BaseModel, Field

from bourgade.core.files import write_file
from bourgade.core.game import Json
from bourgade.text.locale import Domain
from bourgade.web.asking import TheVisitor
from bourgade.web.refusal import Refusal

_ = Domain("editor").gettext

Version = dict[str, int]  # How many times each browser has saved a draft: a version vector.
DraftId = Annotated[str, InAddress(pattern=r"^[a-z0-9]{1,40}$")]

router = APIRouter(prefix="/api/editor/drafts")


class Draft(BaseModel):
    """As `client/editor/shelf.js` stores it."""

    name: str
    text: str
    opened: str
    pending: list[Json]
    past: list[str]
    time: int
    stamp: str
    version: Version = Field(min_length=1)


class Deleted(BaseModel):
    """What stays of a deleted draft, so that another browser does not bring it back."""

    version: Version


class DraftFolder:
    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / "drafts"
        self._lock = threading.Lock()

    def read(self, draft_id: str) -> Draft | Deleted | None:
        """None if the file is missing or damaged, so that a browser's copy takes its place."""
        with suppress(OSError, ValueError, TypeError):
            data = json.loads((self._folder / f"{draft_id}.json").read_bytes())
            return (Draft if "text" in data else Deleted).model_validate(data)
        return None

    def listing(self) -> Json:
        return {
            path.stem: {"version": kept.version, "deleted": isinstance(kept, Deleted)}
            for path in self._folder.glob("*.json")
            if (kept := self.read(path.stem))
        }

    def keep(self, draft_id: str, draft: Draft) -> Draft | None:
        """Store a draft, unless the one here has saves that it lacks: then give that one."""
        with self._lock:
            kept = self.read(draft_id)
            if isinstance(kept, Draft) and any(
                saves > draft.version.get(browser, 0) for browser, saves in kept.version.items()
            ):
                return kept
            self._write(draft_id, draft)
            return None

    def delete(self, draft_id: str) -> None:
        with self._lock:
            if kept := self.read(draft_id):
                self._write(draft_id, Deleted(version=kept.version))

    def _write(self, draft_id: str, content: Draft | Deleted) -> None:
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            write_file(self._folder / f"{draft_id}.json", json.dumps(content.model_dump()))
        except OSError as error:
            message = _("The data folder cannot be written to ({reason}).")
            raise Refusal("storage", message.format(reason=error.strerror)) from None


async def _folder(request: Request, visitor: TheVisitor) -> DraftFolder:
    if not visitor.is_owner:
        raise Refusal("forbidden", _("Only the server’s owner keeps drafts in its data folder."))
    folder: DraftFolder = request.app.state.drafts
    return folder


TheFolder = Annotated[DraftFolder, Depends(_folder)]


@router.get("")
def listing(request: Request, visitor: TheVisitor) -> Json:
    """The version of each draft, by id. For anyone but the owner, `drafts` is null."""
    return {"drafts": request.app.state.drafts.listing() if visitor.is_owner else None}


@router.get("/{draft_id}")
def read(draft_id: DraftId, folder: TheFolder) -> Draft:
    draft = folder.read(draft_id)
    if not isinstance(draft, Draft):
        raise Refusal("missing", _("There is no such draft."))
    return draft


@router.put("/{draft_id}")
def keep(draft_id: DraftId, draft: Draft, folder: TheFolder) -> dict[str, Draft | None]:
    """`theirs` is the folder's draft, if another browser has changed it meanwhile."""
    return {"theirs": folder.keep(draft_id, draft)}


@router.delete("/{draft_id}")
def delete(draft_id: DraftId, folder: TheFolder) -> Json:
    folder.delete(draft_id)
    return {}
