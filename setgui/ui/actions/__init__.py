"""What the menus and the toolbar do, a class for each menu."""
