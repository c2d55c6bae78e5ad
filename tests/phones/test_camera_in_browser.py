"""The three photo jobs, on a touch phone."""

from playwright.sync_api import expect

from setgui.dobble.making.lineup import lineup
from setgui.phones.guards import MOST_PHOTO_BYTES
from tests.dobble.scanning.boxes import box
from tests.phones.photos import LATER, portrait, table_photo


def choose(page, *photos):
    files = [{"name": "image.jpg", "mimeType": "image/jpeg", "buffer": photo} for photo in photos]
    page.locator("input[type=file]").set_input_files(files)


def tap(page, name):
    page.get_by_role("button", name=name).tap()


def test_a_set_table(computer, open_phone, check_fit):
    page = open_phone(computer.phones.service.camera.table_url)
    with page.expect_file_chooser() as chooser:
        tap(page, "Take a photo")
    assert chooser.value.element.get_attribute("capture") == "environment"
    check_fit(page, "table-start")
    page.route("**/picture/*", lambda route: route.abort(), times=1)
    with page.expect_response(lambda response: "/picture/" in response.url and response.ok):
        choose(page, table_photo())
    expect(page.locator("h1")).to_have_text("Yes, there is a set.")
    tap(page, "Show one card")
    expect(page.locator("g.ringed")).to_have_count(1)
    check_fit(page, "table-one-card")
    tap(page, "Show all sets")
    page.reload()
    expect(page.locator("h1")).to_have_text("There are 3 sets.")
    check_fit(page, "table-all")
    choose(page, table_photo(LATER))
    expect(page.locator("#detail")).to_contain_text("3 cards are new.")
    assert computer(f"display {computer('phones')['puzzle']}")["cards"] == [card.code for card in LATER]
    computer("phones off")
    expect(page.locator("#detail")).to_contain_text("Phones were turned off.")
    expect(page.get_by_role("button")).to_have_count(0)


def test_a_dobble_box(computer, open_phone, check_fit):
    page = open_phone(computer.phones.service.camera.box_url)
    choose(page, box(4).photo(range(6)), portrait(1), box(4).photo(range(5, 12), seed=1))
    expect(page.locator("h1")).to_have_text("12 cards so far")
    expect(page.locator("g.read")).to_have_count(7)
    expect(page.locator("#problems li")).to_have_count(1)
    check_fit(page, "box-photo")
    tap(page, "That was all")
    expect(page.locator(".gallery img")).to_have_count(1)
    check_fit(page, "box-missing")
    assert len(computer(f"dobble show {computer('phones')['deck']}")["cards"]) == 12


def test_a_gift_outlasts_a_dropped_connection_and_names_the_photos_that_are_refused(
    computer, open_phone, check_fit, tmp_path
):
    page = open_phone(computer("phones photos for family")["gift_url"])
    expect(page.get_by_role("button")).to_have_text("Choose photos")
    page.context.set_offline(True)
    choose(page, *map(portrait, range(5)), portrait(5, "GIF"))
    expect(page.locator("#detail")).to_have_text("Waiting for the computer…")
    expect(page.get_by_role("progressbar")).to_be_visible()
    check_fit(page, "gift-waiting")
    page.context.set_offline(False)
    expect(page.locator("h1")).to_have_text("5 photos are in the deck")
    expect(page.locator("#problems li")).to_contain_text("not a JPEG, PNG or WebP")
    check_fit(page, "gift")
    assert len(lineup(computer.core.editor.workspace.decks.get("family")).own) == 5

    with (large := tmp_path / "large.jpg").open("wb") as file:
        file.truncate(MOST_PHOTO_BYTES + 1)
    page.locator("input[type=file]").set_input_files(large)
    expect(page.locator("#problems li")).to_contain_text("over 30 MB")
