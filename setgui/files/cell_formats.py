"""What a spreadsheet shows for a value under its number format: 0.25 under `0%` is `25%`. Names are in English."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
_SECTION = re.compile(rf"(?:{_LITERAL}|[^;])*")
_NUMBER_PART = re.compile(
    rf"{_LITERAL}|(?P<general>General)"
    r"|(?P<fraction>(?P<whole>[#0?]+ +)?[#0?]+/(?P<below>[#0?]+|[1-9]\d*))"
    r"|(?P<digits>(?:[#0?][#0?,]*(?:\.[#0?]*)?|\.[#0?]+),*)(?P<exponent>E[+-]0+)?|.",
    re.IGNORECASE,
)
_TIME_PART = re.compile(rf"\[(?:h+|m+|s+)\]|{_LITERAL}|AM/PM|y+|m+|d+|h+|s+|.", re.IGNORECASE)
_LONGEST_FORMAT = 255
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DAY_ZERO = datetime(1899, 12, 30)
_SHORT_DATE = "mm-dd-yy"  # stands for the short date of the reader's own system


def shown(value: object, number_format: str) -> str:
    sections = [section for section in _SECTION.findall(number_format[:_LONGEST_FORMAT]) if section] or ["General"]
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and abs(value) < 1e100:
        return _number(Decimal(f"{value:.15g}"), sections).strip()
    if isinstance(value, date | time | timedelta):
        return _moment(value, "yyyy-mm-dd" if number_format == _SHORT_DATE else sections[0]).strip()
    return str(value)


def _number(value: Decimal, sections: list[str]) -> str:
    """A second section is for negative numbers, and a third for zero."""
    sign, section = "", sections[0]
    if value < 0 and len(sections) > 1 and sections[1] != "@":
        section = sections[1]
    elif value < 0:
        sign = "-"
    elif value == 0 and len(sections) > 2:
        section = sections[2]
    parts = list(_NUMBER_PART.finditer(section.replace("@", "General")))
    size = abs(value) * 100 ** sum(part[0] == "%" for part in parts)
    if sum(bool(part["digits"]) for part in parts) > 1:
        return sign + _spread(size, parts)
    return sign + "".join(_number_part(size, part) for part in parts)


def _number_part(size: Decimal, part: re.Match[str]) -> str:
    if part["general"]:
        return f"{size:f}"
    if part["fraction"]:
        return _fraction(size, part["below"], mixed=bool(part["whole"]))
    if part["exponent"]:
        power = size.adjusted() if size else 0
        return f"{_digits(size.scaleb(-power), part['digits'])}E{power:+0{len(part['exponent']) - 1}}"
    return _digits(size, part["digits"]) if part["digits"] else _literal(part[0])


def _digits(size: Decimal, pattern: str) -> str:
    thousands = len(pattern) - len(pattern.rstrip(","))  # each comma at the end divides by 1,000
    before, _, after = pattern.rstrip(",").partition(".")
    rounded = size.scaleb(-3 * thousands).quantize(Decimal(1).scaleb(-len(after)), ROUND_HALF_UP, Context(prec=999))
    whole, _, decimals = f"{rounded:{',' if ',' in before else ''}f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole


def _spread(size: Decimal, parts: list[re.Match[str]]) -> str:
    """Digits with other text between them, as in `000-0000`, are filled in from the right."""
    digits, pieces = _digits(size, "0"), []
    for part in reversed(parts):
        if pattern := part["digits"]:
            pieces.append(digits[-len(pattern) :].zfill(pattern.count("0")))
            digits = digits[: -len(pattern)]
        else:
            pieces.append(_literal(part[0]))
    return digits + "".join(reversed(pieces))


def _fraction(size: Decimal, below: str, *, mixed: bool) -> str:
    if below[0] in "#0?":
        top, bottom = Fraction(size).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    else:
        top, bottom = round(size * int(below)), int(below)
    if not mixed:
        return f"{top}/{bottom}"
    whole, top = divmod(top, bottom)
    return f"{whole or ''} {top}/{bottom}".strip() if top else str(whole)


def _moment(value: date | time | timedelta, section: str) -> str:
    if isinstance(value, time):
        value = datetime.combine(_DAY_ZERO, value)
    elif isinstance(value, timedelta):
        value = _DAY_ZERO + value
    elif not isinstance(value, datetime):
        value = datetime.combine(value, time())
    parts = _TIME_PART.findall(section)
    fields = [place for place, part in enumerate(parts) if re.fullmatch(r"(?i)\[?[ymdhs]+\]?|am/pm", part)]
    codes = [parts[place].lower() for place in fields]
    pieces = list(map(_literal, parts))
    for place, before, code, after in zip(fields, ["", *codes], codes, [*codes[1:], ""], strict=False):
        pieces[place] = _field(value, code, minutes="h" in before or "s" in after, twelve_hours="am/pm" in codes)
    return "".join(pieces)


def _field(moment: datetime, code: str, *, minutes: bool, twelve_hours: bool) -> str:
    letter = code.strip("[")[0]
    if code == "am/pm":
        return "AM" if moment.hour < 12 else "PM"
    if code.startswith("["):  # time elapsed
        return str(int((moment - _DAY_ZERO).total_seconds()) // {"h": 3600, "m": 60}.get(letter, 1))
    if letter == "y":
        return str(moment.year) if len(code) > 2 else f"{moment.year % 100:02}"
    if letter in "md" and len(code) > 2:
        name = _MONTHS[moment.month - 1] if letter == "m" else _DAYS[moment.weekday()]
        return name[:3] if len(code) == 3 else name
    numbers = {
        "m": moment.minute if minutes else moment.month,
        "d": moment.day,
        "h": (moment.hour % 12 or 12) if twelve_hours else moment.hour,
        "s": moment.second,
    }
    return str(numbers[letter]).zfill(len(code))


def _literal(part: str) -> str:
    """Quoted or escaped text, or a currency as in `[$€-407]`. Colors and padding show nothing."""
    if len(part) == 1:
        return part
    if part.startswith("[$"):
        return part[2:-1].partition("-")[0]
    return {'"': part[1:-1], "\\": part[1:]}.get(part[0], "")
