"""Telling the player when a game cannot be stored."""

from setgui.ui.kit.messages import ask
from setgui.ui.kit.widgets import Banner, button
from setgui.ui.shell import Shell
from setgui.ui.storage import Storage
from setgui.workspace.games import Games


class Keeping:
    def __init__(self, shell: Shell, games: Games, storage: Storage) -> None:
        self._shell, self._games, self._storage = shell, games, storage
        self.banner = Banner(button("Store elsewhere…", self._switch))
        shell.centre.insertWidget(0, self.banner)
        shell.guards.append(self._may_close)
        games.listeners.append(lambda _: self._follow())

    def _follow(self) -> None:
        trouble = self._games.trouble if self._storage.banner.isHidden() else ""  # one such banner is enough
        if (text := trouble and f"The game goes on, but is not stored. {trouble}") != self.banner.message.text():
            self.banner.say(text, "error")

    def _switch(self) -> None:
        self._storage.switch()
        self._games.refresh()

    def _may_close(self) -> bool:
        games = self._games
        games.refresh()
        if not (games.has_unsaved and games.game and games.game.touched):
            return True
        text = f"Your game is not stored, and would be lost. {games.trouble or 'No workspace file is in use.'}"
        choice = ask(self._shell, "Quit", text, "Store elsewhere…", "Quit and lose it")
        if choice == 0:
            self._switch()
        return choice == 1 or not games.has_unsaved
