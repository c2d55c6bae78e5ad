"""A virtual X display, and a window on it worked by real key presses."""

import os
import subprocess
import time
from contextlib import contextmanager

from tests.packaging.user import PATIENCE

SOCKETS = ("--ro-bind", "/tmp/.X11-unix", "/tmp/.X11-unix")


@contextmanager
def virtual_display():
    """Takes the first free display, unless SETGUI_XVFB names one such as `:5`."""
    # Without -noreset the server restarts as each client leaves, and refuses the next one meanwhile.
    options = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    command = ["Xvfb", *os.environ.get("SETGUI_XVFB", "").split(), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()


class Window:
    def __init__(self, process, display):
        self.process, self._display = process, display

    def shown(self, title):
        """Can miss a window that is there: the search fails if any other closes meanwhile."""
        return self._xdotool("search", "--onlyvisible", "--name", title).split()

    def press(self, *keys, text=""):
        """In the main window, which needs the focus given to it where there is no window manager."""
        found = self.wait_for("the main window", lambda: self.shown("^setgui$"))
        # Not --sync, which would wait for ever if a dialog took the focus first.
        self._xdotool("windowfocus", found[0], "sleep", "0.3", "key", *keys)
        if text:
            self._xdotool("type", text)

    def wait_for(self, what, condition, attempt=None):
        """The first true `condition`. Repeats `attempt` now and then: a window that is not ready yet drops keys."""
        end, again = time.monotonic() + PATIENCE / 2, 0
        while not (value := condition()):
            assert self.process.poll() is None, f"setgui ended before {what}: {self.process.stderr.read()}"
            assert time.monotonic() < end, f"Waited in vain for {what}"
            if attempt and time.monotonic() > again:
                attempt()
                again = time.monotonic() + 5
            time.sleep(0.05)
        return value

    def _xdotool(self, *words):
        environment = {**os.environ, "DISPLAY": self._display}
        command = ["xdotool", *words]
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=PATIENCE).stdout


@contextmanager
def opened(user, display, *arguments, **variables):
    with user.start("setgui", *arguments, mounts=SOCKETS, DISPLAY=display, **variables) as process:
        try:
            yield Window(process, display)
        finally:
            process.kill()
    assert not user.log()
