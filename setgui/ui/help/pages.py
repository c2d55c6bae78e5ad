"""The manual's pages as HTML. Their one source is the Markdown in docs/."""

import re

from markdown_it import MarkdownIt

from setgui.files.places import manual_folder
from setgui.language import tr
from setgui.ui.help import rules
from setgui.ui.kit import keys

FIRST_PAGE = "guide.md"
SET_RULES, DOBBLE_RULES = "how-to-play-set", "how-to-play-dobble"


def contents() -> dict[str, str]:
    """The titles of the pages, by name: the first page, the rules, and those that the first page lists."""
    listed = re.findall(r"^- \[(.+?)\]\(([\w/-]+\.md)\)", _markdown(FIRST_PAGE), re.MULTILINE)
    start = {FIRST_PAGE: tr("Start here"), SET_RULES: tr("How to play Set"), DOBBLE_RULES: tr("How to play Dobble")}
    return start | {page: title for title, page in listed}


def page_html(page: str) -> str:
    if page == SET_RULES:
        return rules.set_rules()
    if page == DOBBLE_RULES:
        return rules.dobble_rules()
    html = MarkdownIt().enable("table").render(_markdown(page))
    html = re.sub(r"<(h\d)>(.+?)</\1>", _with_anchor, html)
    return with_own_keys(html.replace("<table>", '<table width="100%">'))


def with_own_keys(page: str) -> str:
    """The page with each `<kbd>Ctrl+G</kbd>` as this system names it. A word may stand for the key: `Ctrl+click`."""

    def own(found: re.Match[str]) -> str:
        if not keys.MACOS:
            return found[1]
        modifiers, _, last = found[1].rpartition("+")
        if last.islower():
            return keys.key_text(f"{modifiers}+Home").removesuffix(keys.key_text("Home")) + last
        return keys.key_text(found[1])

    return re.sub("<kbd>(.+?)</kbd>", own, page)


def _with_anchor(heading: re.Match[str]) -> str:
    """The anchor is the one that GitHub gives a heading, so that a link works in both places."""
    tag, text = heading.groups()
    anchor = re.sub(r"<.+?>|&\w+;|[^\w -]", "", text).lower().replace(" ", "-")
    return f'<{tag}><a name="{anchor}">{text}</a></{tag}>'


def _markdown(page: str) -> str:
    return (manual_folder() / page).read_text(encoding="utf-8")
