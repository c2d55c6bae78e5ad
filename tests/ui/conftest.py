import pytest

from setgui.ui.kit.theme import theme
from setgui.ui.kit.worker import finish_all


@pytest.fixture(autouse=True)
def _styled(qapp):
    """Every widget is tested in the app's own style, and leaves no thread or choice of look behind."""
    theme()
    yield
    finish_all()
    if (theme().scheme, theme().color_cue) != ("system", False):
        theme().choose("system", False)
