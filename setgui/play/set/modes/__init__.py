"""The modes of Set. A new one is a subclass of `Mode`, listed here."""

from setgui.play.set.modes.chain import Chain
from setgui.play.set.modes.find_all import FindAll
from setgui.play.set.modes.ghost import Ghost
from setgui.play.set.modes.junior import Junior
from setgui.play.set.modes.memory import Memory
from setgui.play.set.modes.mode import Mode
from setgui.play.set.modes.shuffle import Shuffle
from setgui.play.set.modes.ultra import Ultra
from setgui.play.set.modes.ultra_chain import UltraChain
from setgui.play.set.modes.ultra_nine import UltraNine

FIND_ALL = FindAll()
CLASSIC, JUNIOR = Mode(), Junior()
COMMON = (CLASSIC, JUNIOR, FIND_ALL)  # offered first
DEALT = {
    mode.name: mode
    for mode in (CLASSIC, JUNIOR, Chain(), Ultra(), UltraChain(), UltraNine(), Ghost(), Shuffle(), Memory())
}
MODES = {FIND_ALL.name: FIND_ALL, **DEALT}
