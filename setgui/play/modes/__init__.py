"""The modes: small rule objects over the one game loop. A new one is a subclass of `Mode`, listed here."""

from setgui.play.modes.chain import Chain
from setgui.play.modes.find_all import FindAll
from setgui.play.modes.junior import Junior
from setgui.play.modes.mode import Mode
from setgui.play.modes.ultra import Ultra

FIND_ALL = FindAll()
DEALT = {mode.name: mode for mode in (Mode(), Junior(), Chain(), Ultra())}
MODES = {FIND_ALL.name: FIND_ALL, **DEALT}
