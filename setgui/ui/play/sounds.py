"""The sounds of a game. They are played on a thread, since a sound device can take a while to open."""

import os
import time
from functools import partial

from PySide6.QtCore import QObject

from setgui.files.places import resource
from setgui.play.results import Sound
from setgui.progress import Progress
from setgui.ui.kit.jobs import Jobs

_BUFFER_MS = 40
_DRAINING_SECONDS = 0.15  # for the device to play what it was handed last


class Speaker(QObject):
    """With no sound device, or with `SETGUI_NO_SOUND` set, it is silent."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs = Jobs(self)
        self.works = not os.environ.get("SETGUI_NO_SOUND")

    def play(self, sound: Sound) -> None:
        if self.works:
            self.jobs.start("", partial(_play, sound), self._note, lambda message: self._note(False))

    def _note(self, works: bool) -> None:
        self.works = works


def _play(sound: Sound, progress: Progress) -> bool:
    """False if there is no device to play on."""
    import miniaudio

    data = resource(f"sounds/{sound}.wav").read_bytes()
    try:
        with miniaudio.PlaybackDevice(buffersize_msec=_BUFFER_MS, app_name="setgui") as device:
            device.start(miniaudio.stream_memory(data))
            time.sleep(miniaudio.wav_get_info(data).duration + _DRAINING_SECONDS)
    except miniaudio.MiniaudioError:
        return False
    return True
