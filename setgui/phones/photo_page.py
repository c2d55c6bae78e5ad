"""What the camera pages share: receiving each photo once, reading it as a job, and telling phones what to show."""

import asyncio
from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import Context
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
from aiohttp import web

from setgui.errors import StoreError, UserError
from setgui.files.stored_picture import StoredPicture, key_of
from setgui.jobs import Job, JobQueue
from setgui.language import Language, current, later, speaking, tr
from setgui.phones.guards import MOST_PHOTO_BYTES, RefusedError, no_entry, read_message, read_photo, too_large_photo
from setgui.phones.photo_screen import PhotoScreen
from setgui.phones.server import Handler, Page, Server, Stream, file_reply, json_reply
from setgui.progress import Progress
from setgui.workspace.workspace import Step

if TYPE_CHECKING:
    from setgui.phones.switch import Phones

T = TypeVar("T")

MOST_UPLOADS = 8  # photos that are on their way or being read, on all pages together

_REMEMBERED = 200  # uploads of a page, to know one that is sent again
_NOT_STORED = later("The computer could not store this photo. See what it says, and then send the photo again.")
_BUG = later("Something went wrong inside setgui. Try again.")


@dataclass(frozen=True)
class _Press:
    action: str


class Uploads:
    """Counts the photos that are held in memory. It is for the server's thread."""

    def __init__(self) -> None:
        self._count = 0

    @contextmanager
    def one_more(self) -> Iterator[None]:
        if self._count >= MOST_UPLOADS:
            raise RefusedError(503, tr("The computer is busy with other photos. Wait a moment, and try again."))
        self._count += 1
        try:
            yield
        finally:
            self._count -= 1


class PhotoPage(ABC):
    """A page under a secret of its own. All but its routes is for the workspace's thread."""

    def __init__(self, phones: "Phones", server: Server, uploads: Uploads, title: str) -> None:
        """`title` is a text for `tr`."""
        self.was_opened = False  # by a phone, which may be away in its photo library since
        self.received = 0  # photos that were stored
        self._phones, self._server, self._uploads = phones, server, uploads
        self._editor = phones.core.editor
        self._jobs = JobQueue(phones.job_runner())
        self._streams: list[Stream] = []
        self._turn = asyncio.Lock()  # each photo is read into what the one before it left
        self._sent: OrderedDict[tuple[str, str], asyncio.Task[RefusedError | None]] = OrderedDict()
        self._shown: dict[str, StoredPicture] = {}  # by key: the only pictures that a phone can fetch
        routes: dict[str, Handler] = {
            "GET events": self._events,
            "GET picture": self._picture,
            "POST photo": self._photo,
            "POST press": self._press,
        }
        self.url = server.open(Page("camera.html", partial(_texts, title), routes))
        self._editor.listeners.append(self._follow)

    @abstractmethod
    def screen(self) -> PhotoScreen: ...

    @abstractmethod
    def reading(self, data: bytes) -> Job[Any]:
        """The job that reads this photo and stores it. Either part may refuse it with a `UserError`."""

    @abstractmethod
    def press(self, action: str) -> Job[Any] | None:
        """Do what a button of the screen stands for, or give the job that does."""

    @abstractmethod
    def follow(self, step: Step) -> bool:
        """Take note of an edit, and say whether it may change the screen."""

    @property
    def has_phone(self) -> bool:
        return bool(self._streams)

    def close(self) -> None:
        self._jobs.close()
        self._editor.listeners.remove(self._follow)

    # Routes, on the server's thread

    async def _events(self, request: web.BaseRequest, _: str) -> web.StreamResponse:
        return await self._server.stream(request, self._connect, self._disconnect)

    async def _picture(self, _: web.BaseRequest, key: str) -> web.Response:
        if not (picture := self._shown.get(key)):
            raise no_entry()
        try:
            return await self._server.ask(lambda: file_reply(key + picture.suffix, picture.data))
        except UserError as error:  # its message may name the workspace's path
            raise no_entry() from error

    async def _photo(self, request: web.BaseRequest, upload: str) -> web.Response:
        """`upload` is the page's name for this sending. If the answer is lost, it sends the same again."""
        with self._uploads.one_more():
            data = await read_photo(request)
        key = upload, key_of(data)
        if not (task := self._sent.get(key)):
            task = self._sent[key] = asyncio.create_task(self._take(data))
            if len(self._sent) > _REMEMBERED:
                self._sent.popitem(last=False)
        if refusal := await asyncio.shield(task):  # a photo that has arrived is read, though its phone has left
            self._sent.pop(key, None)
            return web.Response(text=str(refusal), status=refusal.status)
        return json_reply(await self._server.ask(self._encoded_screen))

    async def _take(self, data: bytes) -> RefusedError | None:
        try:
            with self._uploads.one_more():
                async with self._turn:
                    await self._run(partial(self._storing, data))
        except RefusedError as refusal:
            return refusal
        return None

    async def _press(self, request: web.BaseRequest, _: str) -> web.Response:
        action = (await read_message(request, _Press)).action
        async with self._turn:
            await self._run(partial(self._pressed, action))
        return json_reply(await self._server.ask(self._encoded_screen))

    async def _run(self, begin: Callable[[], Job[Any] | None]) -> None:
        """Wait for the job that `begin` gives on the workspace's thread. Every failure is a `RefusedError`."""
        ended: Future[None] = Future()
        ended.set_running_or_notify_cancel()
        await self._server.ask(partial(self._start, begin, ended))
        await asyncio.wrap_future(ended)

    # On the workspace's thread

    def _start(self, begin: Callable[[], Job[Any] | None], ended: Future[None]) -> None:
        """The job's work speaks the phone's language. What may redraw the window speaks the computer's."""
        language = current()

        def end(finish: Callable[[], object]) -> None:
            try:
                try:
                    finish()
                finally:
                    self._publish()
            except Exception as error:
                ended.set_exception(_refusal(error, language))
                if not isinstance(error, UserError):
                    raise
            else:
                ended.set_result(None)

        def work(job: Job[T], progress: Progress) -> Callable[[], object]:
            try:
                return partial(job.done, job.work(progress))
            except UserError as error:
                return partial(_fail, error)

        def failed(_message: str) -> None:
            """Only a bug comes here. Its message names the log's path, which is not for phones."""
            ended.set_exception(_refusal(RuntimeError(), language))

        try:
            job = Context().run(begin)
        except UserError as error:
            raise _refusal(error, language) from error
        if job:
            self._jobs.add(Job(job.label, partial(work, job), end, failed))
        else:
            end(lambda: None)

    def _storing(self, data: bytes) -> Job[Any]:
        job = self.reading(data)

        def store(result: object) -> None:
            job.done(result)
            self.received += 1
            self._phones.tell()
            if self._editor.trouble:  # the window keeps in memory what it cannot store
                raise StoreError(self._editor.trouble)

        return Job(job.label, job.work, store)

    def _pressed(self, action: str) -> Job[Any] | None:
        """A press on a screen that has since changed does nothing."""
        return self.press(action) if any(button.action == action for button in self.screen().buttons) else None

    def _connect(self, stream: Stream) -> None:
        self._streams.append(stream)
        self.was_opened = True
        stream.send(self._encoded_screen())
        self._phones.tell()

    def _disconnect(self, stream: Stream) -> None:
        if stream in self._streams:
            self._streams.remove(stream)

    def _follow(self, step: Step) -> None:
        if self.follow(step):
            self._server.call_later(0, self._publish)  # after the edit, which may be this page's own

    def _publish(self) -> None:
        for stream in self._streams:
            with speaking(stream.language):
                stream.send(self._encoded_screen())

    def _encoded_screen(self) -> msgspec.Raw:
        try:
            screen = self.screen()
        except UserError:  # its message may name the workspace's path
            screen = PhotoScreen(tr("The computer cannot show this photo."), take=tr("New photo"))
        self._shown = {picture.key: picture for picture in screen.pictures}
        return msgspec.Raw(msgspec.json.encode(screen, enc_hook=lambda picture: picture.key))


def _fail(error: UserError) -> None:
    raise error


def _refusal(error: Exception, language: Language) -> RefusedError:
    with speaking(language):
        if isinstance(error, StoreError):  # its message names the workspace's path
            return RefusedError(507, tr(_NOT_STORED))
        if isinstance(error, RefusedError):
            return RefusedError(error.status, tr(str(error)))
        return RefusedError(400, str(error)) if isinstance(error, UserError) else RefusedError(500, tr(_BUG))


def _texts(title: str) -> dict[str, str]:
    return {
        "title": tr(title),
        "photo": tr("The photo, with its cards marked"),
        "sending": tr("Sending the photo…"),
        "reading": tr("Reading the photo…"),
        "waiting": tr("Waiting for the computer…"),
        "several": tr("Photo {number} of {total}", number="{number}", total="{total}"),
        "keep_open": tr("Keep this page open."),
        "again": tr("Send again"),
        "stop": tr("Stop sending"),
        "too_large": too_large_photo(),
        "most_bytes": str(MOST_PHOTO_BYTES),
        "unreadable": tr("This phone cannot open the photo. Choose it again."),
    }
