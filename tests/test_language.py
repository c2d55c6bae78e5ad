from datetime import date, datetime
from gettext import NullTranslations

import pytest

from setgui.console.interpreter import Interpreter
from setgui.errors import UserError
from setgui.files import catalogues
from setgui.files.pictures import decode_picture
from setgui.language import Language, any_of, first_of, localised, speaking, tr, trn
from setgui.workspace.core import Core
from setgui.workspace.editor import Editor


@pytest.mark.parametrize(
    ("code", "wanted"),
    [
        ("en", "1,080|3.2|25%|a, b and 2 more|a or b|6 September|6 September 2021, 18:05|12345"),
        ("fr", "1 080|3,2|25 %|a, b et 2 more|a ou b|6 septembre|6 septembre 2021, 18:05|12345"),
        ("de", "1.080|3,2|25 %|a, b und 2 more|a oder b|6. September|6. September 2021, 18:05|12345"),
    ],
)
def test_values_follow_the_language(code, wanted):
    with speaking(Language(code, NullTranslations())):
        text = tr(
            "{sets}|{mm:.1f}|{share:.0%}|{some}|{either}|{day:MMMMd}|{moment}|{seed}",
            sets=1080,
            mm=3.175,
            share=0.25,
            some=first_of("abcd", 2),
            either=any_of("ab"),
            day=date(2021, 9, 6),
            moment=datetime(2021, 9, 6, 18, 5),
            seed="12345",
        )
    assert " ".join(text.split()) == wanted
    assert localised(1080) == "1,080"


def test_plurals_follow_the_count_and_users_braces_stay_text():
    lines = [trn("{name} has {count} card.", "{name} has {count} cards.", count, name="{x}") for count in (1, 2)]
    assert lines == ["{x} has 1 card.", "{x} has 2 cards."]


def test_a_list_of_picture_formats_is_joined_in_the_users_language():
    for code, ending in [("en", "BMP and GIF"), ("fr", "BMP et GIF")]:
        with speaking(catalogues.language(code)), pytest.raises(UserError, match=ending):
            decode_picture(b"text", "notes.txt", 10)


def test_the_feature_that_breaks_a_set_is_named_in_the_users_language():
    with speaking(catalogues.language("fr")):
        (result,) = Interpreter(Core(Editor())).run("test 1RFO 2RFO 3GFO")
    assert ("couleur" in result.reply.lines[1], result.reply.data["broken"]) == (True, ["color"])
