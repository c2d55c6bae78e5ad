"""The pictures in a workspace file: each is stored once, for as long as something uses it."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from setgui.errors import UserError
from setgui.files.stored_picture import StoredPicture, key_of
from setgui.workspace.database import Database


class PictureTable:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._given: WeakValueDictionary[str, StoredPicture] = WeakValueDictionary()

    def get(self, key: str) -> StoredPicture:
        """The picture with this key. Its bytes are read when they are first wanted."""
        picture = self._given.get(key)
        if picture is None:
            picture = self._given[key] = StoredPicture(key, partial(self._read, key))
        return picture

    def set_uses(self, uses: Mapping[str, Iterable[StoredPicture]]) -> None:
        """Within a transaction, say which pictures each of these owners uses from now on."""
        execute, released = self._database.execute, set()
        for owner, pictures in uses.items():
            old = {key for (key,) in execute("SELECT key FROM picture_uses WHERE owner = ?", (owner,))}
            new = {picture.key: picture for picture in pictures}
            for key in new.keys() - old:
                self._add(new[key])
                execute("INSERT INTO picture_uses VALUES (?, ?)", (owner, key))
            for key in old - new.keys():
                execute("DELETE FROM picture_uses WHERE owner = ? AND key = ?", (owner, key))
                released.add(key)
        for key in released:
            if not execute("SELECT 1 FROM picture_uses WHERE key = ? LIMIT 1", (key,)):
                self._take_into_memory([key])  # undo may bring it back
                execute("DELETE FROM pictures WHERE key = ?", (key,))

    def take_all_into_memory(self) -> int:
        """Read every picture in use, so that it can go into another file. Gives how many could not be read."""
        return self._take_into_memory(list(self._given))

    def _take_into_memory(self, keys: Iterable[str]) -> int:
        pictures = filter(None, map(self._given.get, keys))
        return sum(_data_of(picture) is None for picture in pictures)

    def _add(self, picture: StoredPicture) -> None:
        stored = self._database.execute("SELECT 1 FROM pictures WHERE key = ?", (picture.key,))
        if not stored and (data := _data_of(picture)):
            self._database.execute("INSERT INTO pictures VALUES (?, ?)", (picture.key, data))

    def _read(self, key: str) -> bytes:
        for (data,) in self._database.execute("SELECT data FROM pictures WHERE key = ?", (key,)):
            if isinstance(data, bytes) and key_of(data) == key:
                return data
        raise UserError(f"Its picture is missing from {self._database.path.name}, or damaged. Add the picture again.")


def _data_of(picture: StoredPicture) -> bytes | None:
    """The picture's bytes, or None if they are lost. The rest is still stored, and drawing it warns the user."""
    with suppress(UserError):
        return picture.data
    return None
