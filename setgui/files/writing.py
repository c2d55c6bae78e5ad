"""Writing a file whole or not at all, never over a workspace, and never as text that passes for something else."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from setgui.errors import UserError
from setgui.files.formats import is_binary, promises_more_than_text
from setgui.files.reading import read_start
from setgui.files.workspace_guard import refuse_workspace
from setgui.wording import excerpt

_START = 512  # bytes, enough to tell a file's format
_HELD_OPEN = (5, 32, 33)  # Windows' errors for moving an open file, or moving another over it

_replaced: ContextVar[list[Path] | None] = ContextVar("replaced", default=None)


@contextmanager
def noting_replaced(replaced: list[Path]) -> Iterator[None]:
    """Add to the list every file that this thread replaces within the block, so that the user can be told."""
    token = _replaced.set(replaced)
    try:
        yield
    finally:
        _replaced.reset(token)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a draft file to fill, which takes the place of `path` only if the block ends well."""
    draft = None
    try:
        if "\0" in str(path):
            raise UserError(f"{excerpt(str(path))} is not a possible file name.")
        # Write through a link, not over it. For any other file, Windows' real path would keep an old name's case.
        target = Path(os.path.realpath(path)) if path.is_symlink() else path.absolute()
        old = target.stat() if target.exists() else None
        if old and not stat.S_ISREG(old.st_mode):
            kind = "a folder" if stat.S_ISDIR(old.st_mode) else "a device or a pipe"
            raise UserError(f"Cannot write {path}: it is {kind}. Name an ordinary file.")
        refuse_workspace(target)
        if old and not os.access(target, os.W_OK):
            raise UserError(f"Cannot write {path}: it is read-only. Choose another name.")
        if not target.parent.is_dir():
            raise UserError(f"Cannot write {path}: there is no folder {path.parent}. Create it, or choose another.")
        draft = target.with_name(f".setgui-{os.urandom(6).hex()}.part")
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("rb+") as file:
            check_format(path, file.read(_START))
            os.fsync(file.fileno())
        if old:
            draft.chmod(stat.S_IMODE(old.st_mode))
        replaces = target.exists()  # the block may have moved the old file aside
        draft.replace(target)
        if replaces and (replaced := _replaced.get()) is not None:
            replaced.append(path)
    except OSError as error:
        if error.filename2 and getattr(error, "winerror", 0) in _HELD_OPEN:
            held = path if error.filename == str(draft) else error.filename
            raise UserError(
                f"Cannot replace {held}: another program has it open. Close it there, or choose another name."
            ) from error
        raise UserError(
            f"Cannot write {path}: {error.strerror or error}. Choose a folder that you may write to and that has room."
        ) from error
    finally:
        if draft:
            with suppress(OSError):
                draft.unlink(missing_ok=True)


def check_format(path: Path, start: bytes) -> None:
    """Refuse content that begins with `start`, if it is text that would pass for another format, or replace one."""
    if is_binary(start):
        return
    if promises_more_than_text(path.suffix, start):
        raise UserError(
            f"Cannot write {path}: it would be plain text, which no program opens as a {path.suffix} file. "
            "Give it the extension of what it holds, such as .txt."
        )
    if path.is_file() and is_binary(read_start(path, _START, "a file")):
        raise UserError(f"Cannot write {path}: it holds a picture or a document, not text. Choose another name.")


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode("utf-8"))
