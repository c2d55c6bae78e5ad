"""The registry of modes, for both games. Menus, dialogs, commands, help and stored games all read it."""

from setgui.play.dobble.mode import DobbleMode
from setgui.play.modes.catch import CatchThemAll
from setgui.play.modes.chain import Chain
from setgui.play.modes.classic import Classic
from setgui.play.modes.find_all import FindAll
from setgui.play.modes.four import Four
from setgui.play.modes.four_chain import FourChain
from setgui.play.modes.four_junior import FourJunior
from setgui.play.modes.four_puzzle import FourPuzzle
from setgui.play.modes.ghost import Ghost
from setgui.play.modes.gift import PoisonedGift
from setgui.play.modes.junior import Junior
from setgui.play.modes.mega import Mega
from setgui.play.modes.memory import Memory
from setgui.play.modes.potato import HotPotato
from setgui.play.modes.practice import Practice
from setgui.play.modes.puzzle import PuzzleMode
from setgui.play.modes.shuffle import Shuffle
from setgui.play.modes.tower import Tower
from setgui.play.modes.ultra import Ultra
from setgui.play.modes.ultra_chain import UltraChain
from setgui.play.modes.ultra_nine import UltraNine
from setgui.play.modes.ultra_nine_puzzle import UltraNinePuzzle
from setgui.play.modes.well import Well
from setgui.play.set.mode import SetMode

MODES = (  # in the order in which they are offered
    CLASSIC := Classic(),
    JUNIOR := Junior(),
    FIND_ALL := FindAll(),
    Chain(),
    Ultra(),
    UltraChain(),
    UltraNine(),
    Ghost(),
    Shuffle(),
    Memory(),
    PuzzleMode(),
    UltraNinePuzzle(),
    Mega(),
    Four(),
    FourJunior(),
    FourChain(),
    FourPuzzle(),
    PRACTICE := Practice(),
    TOWER := Tower(),
    Well(),
    HotPotato(),
    CatchThemAll(),
    PoisonedGift(),
)

# Practice has a position of its own, and is begun by its own command and menu item.
SET_MODES: dict[str, SetMode] = {
    mode.name: mode for mode in MODES if isinstance(mode, SetMode) and mode is not PRACTICE
}
DEALT = {name: mode for name, mode in SET_MODES.items() if not mode.of_puzzle}
DOBBLE_MODES: dict[str, DobbleMode] = {mode.name: mode for mode in MODES if isinstance(mode, DobbleMode)}
