"""Numbers, dates and lists as a language writes them, from Babel."""

from collections.abc import Sequence
from datetime import date, datetime

from babel import Locale
from babel.dates import format_date, format_skeleton, format_time
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

_LOCALES = {"en": "en_GB"}  # the day before the month, and no comma before "and"


class LocaleFormats:
    def __init__(self, code: str) -> None:
        self.locale = Locale.parse(_LOCALES.get(code, code))

    def number(self, value: float, spec: str) -> str:
        """`spec` is such as `.2f` or `.0%`. Without one, a number has only the decimals that it needs, up to three."""
        decimals = spec.partition(".")[2][:-1]
        pattern = f"#,##0.{'0' * int(decimals)}".rstrip(".") if decimals else "#,##0.###"
        if spec.endswith("%"):
            usual = self.locale.percent_formats[None].pattern
            return format_percent(value, usual.replace("#,##0", pattern), self.locale)
        return format_decimal(value, pattern, self.locale)

    def moment(self, value: date, spec: str) -> str:
        """`spec` is a CLDR skeleton, such as `MMMMd`. Without one it is the whole date, and the time if it has one."""
        if spec:
            return format_skeleton(spec, value, locale=self.locale)
        day = format_date(value, "long", self.locale)
        if isinstance(value, datetime):
            return f"{day}, {format_time(value.time(), 'short', locale=self.locale)}"
        return day

    def all_of(self, words: Sequence[str]) -> str:
        return format_list(words, locale=self.locale)

    def any_of(self, words: Sequence[str]) -> str:
        return format_list(words, "or", self.locale)
