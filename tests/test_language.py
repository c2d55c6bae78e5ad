from datetime import date, datetime
from gettext import NullTranslations

import pytest

from setgui.language import Language, any_of, first_of, localised, speaking, tr, trn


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
