from gettext import NullTranslations

import pytest

from setgui.language import Language, speaking
from setgui.play.keyboards import likely_keyboard


@pytest.mark.parametrize(
    ("code", "country", "keyboard"),
    [
        ("fr", "FR", "AZERTY"),
        ("fr", "CA", "QWERTY"),
        ("fr", "CH", "QWERTZ"),
        ("de", "AT", "QWERTZ"),
        ("en", "", "QWERTY"),
    ],
)
def test_the_first_keyboard_follows_the_language_and_the_country(code, country, keyboard):
    with speaking(Language(code, NullTranslations())):
        assert likely_keyboard(country) == keyboard
