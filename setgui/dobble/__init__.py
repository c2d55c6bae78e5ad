"""The rules and maths of Dobble. Other programs may rely on the five functions named here."""

from setgui.dobble.functions import card2symbols, common_cards, common_symbols, missing_card, symbol2cards

__all__ = ["card2symbols", "common_cards", "common_symbols", "missing_card", "symbol2cards"]
