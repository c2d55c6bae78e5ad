"""The README and the pages in docs/ lead nowhere that does not exist."""

import re
from functools import cache
from pathlib import Path

import pytest

from setgui.ui.help.pages import page_html

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@cache
def html_of(page):
    return page_html(str(page))


def targets(page):
    """The file and the anchor of each link and picture, but for those on the web."""
    for target in re.findall(r'<(?:a href|img src)="(?!https://)(.+?)"', html_of(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_no_link_or_picture_is_broken(page):
    for path, anchor in targets(page):
        assert path.is_file()
        assert path.is_relative_to(ROOT / "docs"), "only docs/ is installed"
        assert not anchor or f'name="{anchor}"' in html_of(path), f"{path.name} has no #{anchor}"


def test_every_page_and_picture_is_reached():
    reached = {path for page in PAGES for path, _ in targets(page)}
    assert {*PAGES[1:], *(ROOT / "docs" / "images").iterdir()} - reached == set()


def test_the_source_files_that_the_developers_pages_name_exist():
    files = [path.as_posix() for top in ("setgui", "tests", "packaging") for path in (ROOT / top).rglob("*.py")]
    named = {name for page in PAGES for name in re.findall(r"[`\s]([\w/]+\.py)\b", page.read_text("utf-8"))}
    assert {name for name in named if not any(file.endswith(f"/{name}") for file in files)} == {"play/modes/open.py"}
