"""Writing a file whole or not at all."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from setgui.errors import UserError
from setgui.wording import excerpt


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a draft file to fill, which takes the place of `path` only if the block ends well."""
    draft = None
    try:
        if "\0" in str(path):
            raise UserError(f"{excerpt(str(path))} is not a possible file name.")
        target = Path(os.path.realpath(path))  # write through a link, not over it
        old = target.stat() if target.exists() else None
        if old and not stat.S_ISREG(old.st_mode):
            kind = "a folder" if stat.S_ISDIR(old.st_mode) else "a device or a pipe"
            raise UserError(f"Cannot write {path}: it is {kind}. Name an ordinary file.")
        if old and not os.access(target, os.W_OK):
            raise UserError(f"Cannot write {path}: it is read-only. Choose another name.")
        if not target.parent.is_dir():
            raise UserError(f"Cannot write {path}: there is no folder {path.parent}. Create it, or choose another.")
        draft = target.with_name(f".setgui-{os.urandom(6).hex()}.part")
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        if old:
            draft.chmod(stat.S_IMODE(old.st_mode))
        draft.replace(target)
    except OSError as error:
        raise UserError(
            f"Cannot write {path}: {error.strerror or error}. Choose a folder that you may write to and that has room."
        ) from error
    finally:
        if draft:
            with suppress(OSError):
                draft.unlink(missing_ok=True)


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode("utf-8"))
