"""The `name=value` words that end a command after `with`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from setgui.errors import UserError
from setgui.language import any_of, tr
from setgui.wording import did_you_mean, excerpt

Options = dict[str, Any]  # what a handler gets: the parsed value of each option that was given, by name


@dataclass(frozen=True)
class Option:
    name: str
    sample: str  # a value, or the choices, as help shows them after the `=`
    summary: str
    parse: Callable[[str], object] = str  # raises `UserError` for a bad value
    choices: tuple[str, ...] = ()  # for completion

    @property
    def usage(self) -> str:
        return f"{self.name}={self.sample}"


def one_of(choices: Sequence[str], word: str) -> str:
    if word.lower() not in choices:
        shown = excerpt(word) or tr("An empty word")
        cause = tr("{word} is not one of {choices}.", word=shown, choices=any_of(choices))
        raise UserError(cause + did_you_mean(word, choices))
    return word.lower()


def choice_option(name: str, choices: Sequence[str], summary: str) -> Option:
    return Option(name, "|".join(choices), summary, lambda word: one_of(choices, word), tuple(choices))


def switch_option(name: str, summary: str) -> Option:
    """`yes` or `no`, which the handler gets as a bool."""
    choices = ("yes", "no")
    return Option(name, "yes|no", summary, lambda word: one_of(choices, word) == "yes", choices)


def parse_options(known: Sequence[Option], words: Sequence[str]) -> Options:
    by_name = {option.name: option for option in known}
    given: Options = {}
    for word in words:
        name, equals, value = word.partition("=")
        option = by_name.get(name.lower())
        if not option:
            raise UserError(_why_unknown(known, word))
        if not (equals and value):
            raise UserError(
                tr(
                    "The option {name} needs a value, with no space round the =: {usage}",
                    name=option.name,
                    usage=option.usage,
                )
            )
        if option.name in given:
            raise UserError(tr("The option {name} is given twice. Leave one out.", name=option.name))
        try:
            given[option.name] = option.parse(value)
        except UserError as error:
            raise UserError(tr("In the option {name}: {error}", name=option.name, error=error)) from None
    return given


def option_offers(known: Sequence[Option], typed: str) -> list[str]:
    if "=" in typed:
        return [f"{option.name}={choice}" for option in known for choice in option.choices]
    return [f"{option.name}=" for option in known]


def _why_unknown(known: Sequence[Option], word: str) -> str:
    name, equals, _ = word.partition("=")
    mend = did_you_mean(name, [option.name for option in known])
    if not (equals or mend):
        mend = " " + tr("Put a value with spaces in double quotes.")
    cause = tr("There is no option {name}.", name=excerpt(name or word, 30))
    return cause + mend + " " + tr("The options are {usages}.", usages=[option.usage for option in known])
