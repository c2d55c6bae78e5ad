from bundled import start

from setgui.terminal.main import main

start(main, windowed=False)
