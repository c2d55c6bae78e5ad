"""The keyboards that a player can choose from."""

# The three letter rows, from the left. The eighth column is for a mode that keeps its last claim in the first.
KEYBOARDS = {
    "QWERTY": ("qwertyui", "asdfghjk", "zxcvbnm,"),
    "AZERTY": ("azertyui", "qsdfghjk", "wxcvbn,;"),
    "QWERTZ": ("qwertzui", "asdfghjk", "yxcvbnm,"),
    "Dvorak": ("',.pyfgc", "aoeuidht", ";qjkxbmw"),
    "Colemak": ("qwfpgjlu", "arstdhne", "zxcvbkm,"),
}
