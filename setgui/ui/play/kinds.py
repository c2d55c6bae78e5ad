"""The views of each kind of game, loaded when one is first played."""

from setgui.ui.play.views import KindViews


def views_of(kind: str) -> KindViews:
    match kind:
        case "set":
            from setgui.ui.play.set.claim_list import paint_claim
            from setgui.ui.play.set.find_view import SetFindView
            from setgui.ui.play.set.game_table import SetTable

            return KindViews(SetTable, SetFindView, paint_claim)
        case "dobble":
            from setgui.ui.play.dobble.find_view import DobbleFindView, paint_symbol
            from setgui.ui.play.dobble.game_table import DobbleTable

            return KindViews(DobbleTable, DobbleFindView, paint_symbol, shows_players=False)
    raise LookupError(kind)
