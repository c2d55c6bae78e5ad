from bundled import start

from setgui.ui.launch import main

start(main, windowed=True)
