"""The page on which a phone joins and plays: its words, and its routes."""

import asyncio
from dataclasses import dataclass
from functools import partial
from typing import get_args

from aiohttp import web

from setgui.errors import UserError
from setgui.files.places import resource
from setgui.language import tr
from setgui.phones.guards import no_entry, read_message
from setgui.phones.pictures import CardPictures
from setgui.phones.room import Room
from setgui.phones.server import Handler, Page, Server, file_reply, json_reply
from setgui.play.results import Sound


@dataclass(frozen=True)
class _Join:
    name: str
    seat: str = ""


@dataclass(frozen=True)
class _Pick:
    choice: str
    table: int


def texts() -> dict[str, str]:
    return {
        "title": tr("Join the game"),
        "name": tr("Your name"),
        "join": tr("Join"),
        "score": tr("Your score"),
        "scores": tr("Scores"),
        "won": tr("won"),
        "hinted": tr("hint"),
        "cue": tr("Mark colors with letters"),
        "sound": tr("Sounds"),
        "frozen": tr("Wait a moment"),
    }


class SeatPage:
    def __init__(self, server: Server, room: Room, pictures: CardPictures) -> None:
        self._server, self._room, self._pictures = server, room, pictures
        routes: dict[str, Handler] = {
            "POST join": self._join,
            "GET events": self._events,
            "POST pick": self._pick,
            "GET card": self._card,
            "GET sound": self._sound,
        }
        self.page = Page("seat.html", texts, routes)

    async def _join(self, request: web.BaseRequest, _: str) -> web.Response:
        message = await read_message(request, _Join)
        guest = await self._server.ask(partial(self._room.join, message.name, message.seat))
        return json_reply({"name": guest.name, "seat": guest.secret})

    async def _events(self, request: web.BaseRequest, seat: str) -> web.StreamResponse:
        return await self._server.stream(request, partial(self._room.connect, seat), self._room.disconnect)

    async def _pick(self, request: web.BaseRequest, seat: str) -> web.Response:
        message = await read_message(request, _Pick)
        return json_reply(await self._server.ask(partial(self._room.pick, seat, message.choice, message.table)))

    async def _sound(self, _: web.BaseRequest, name: str) -> web.Response:
        if name not in get_args(Sound):
            raise no_entry()
        path = resource(f"sounds/{name}.wav")
        return file_reply(path.name, path.read_bytes())

    async def _card(self, _: web.BaseRequest, path: str) -> web.Response:
        key, _slash, name = path.partition("/")
        if not (drawing := self._pictures.files.get(key)):
            raise no_entry()
        try:
            files = await asyncio.shield(asyncio.wrap_future(drawing))  # one phone's leaving must not cancel it for all
        except UserError as error:  # its message may name the log's path
            raise UserError(tr("This card cannot be drawn.")) from error
        if name not in files:
            raise no_entry()
        return file_reply(name, files[name])
