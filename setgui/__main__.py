import sys

from setgui.ui.launch import main

sys.exit(main())
