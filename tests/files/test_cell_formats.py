from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from setgui.files.cell_formats import shown


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (56.0, "General", "56"),
        (0.1 + 0.2, "General", "0.3"),
        (-4, "@", "-4"),
        (True, "General", "TRUE"),
        (0.07, "0%", "7%"),
        (0.375, "0.0%", "37.5%"),
        (2.5, "0", "3"),
        (0, "0", "0"),
        (0.5, "0.0#", "0.5"),
        (42, "0000", "0042"),
        (1234567, "#,##0", "1,234,567"),
        (2500, '0.0,"k"', "2.5k"),
        (12345, "0.00E+00", "1.23E+04"),
        (5551234, "000-0000", "555-1234"),
        (2 / 3, "# ?/?", "2/3"),
        (1.25, "# ??/??", "1 1/4"),
        (0.5, "?/8", "4/8"),
        (4.2, "#,##0.00\\ [$€-407]", "4.20 €"),
        (-4.2, '"£"0.00;[Red]\\("£"0.00\\)', "(£4.20)"),
        (4.2, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_(@_)', "$4.20"),
        (5, 'General" kg"', "5 kg"),
        (time(15, 5), "h:mm AM/PM", "3:05 PM"),
        (time(0, 4, 9), "mm:ss", "04:09"),
        (timedelta(hours=26, minutes=3), "[h]:mm", "26:03"),
        (datetime(2025, 7, 4), "dd\\.mm\\.yy", "04.07.25"),
        (date(2025, 7, 4), "[$-409]dddd, mmmm d;@", "Friday, July 4"),
        (datetime(2025, 7, 4), "mm-dd-yy", "2025-07-04"),
    ],
)
def test_a_value_is_shown_as_a_spreadsheet_shows_it(value, number_format, text):
    assert shown(value, number_format) == text


@given(st.floats() | st.integers() | st.datetimes(), st.text('0#?.,%/ ;"\\[]$-E+ymdhs8', max_size=12))
def test_any_format_gives_text(value, number_format):
    assert isinstance(shown(value, number_format), str)
