"""`setgui-console`: the command language in a terminal."""
