"""Phones in the window."""

from setgui.phones.switch import Phones
from setgui.ui.kit.jobs import job_runner
from setgui.ui.shell import Shell
from setgui.workspace.core import Core


class PhoneActions:
    def __init__(self, shell: Shell, core: Core) -> None:
        phones = core.part(Phones)
        phones.job_runner = job_runner
        shell.closed.connect(lambda: phones.turn_off())
