"""With a deck of 57 phone photos, a game starts before the whole deck could be drawn, and a claim deals at once."""

import io
import time
from statistics import median

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from setgui.dobble.making.build import deal
from setgui.dobble.making.symbol_pictures import symbol_picture
from setgui.dobble.stored_deck import StoredDeck
from setgui.paint.dobble.faces import CardArtist
from setgui.play import moves
from setgui.play.dobble.game_deck import built_in_deck
from setgui.play.dobble.position import dealt_position
from setgui.play.modes import DOBBLE_MODES
from setgui.play.players import players_named
from setgui.progress import Progress
from setgui.ui.play.dobble.game_view import artist_of
from setgui.workspace import deck_edits
from tests.benchmarks.painting import PaintTimes
from tests.benchmarks.timing import ratio, seconds


@pytest.fixture(scope="module")
def photos():
    """Made-up photos of 12 megapixels, stored as the maker stores them."""
    random, pictures = np.random.default_rng(1), {}
    for number in range(57):
        photo = Image.fromarray(random.integers(0, 256, (189, 252, 3), np.uint8)).resize((4032, 3024))
        photo.save(file := io.BytesIO(), "JPEG", quality=90)
        pictures[f"photo {number}"] = symbol_picture(file.getvalue(), "photo.jpg")
    return StoredDeck(name="family", cards=deal(list(pictures), 8, None, 1), pictures=pictures)


def wait_for(condition):
    while not condition():
        QApplication.processEvents()
        time.sleep(0.002)  # unlike Qt's own wait, this lets the drawing thread run


@pytest.mark.parametrize(("mode", "others"), [("tower", 0), ("tower", 3), ("well", 3), ("gift", 1)])
def test_a_game_of_photos_starts_and_deals_at_once(game_window, photos, mode, others):
    game_window.state.editor.apply(deck_edits.add_deck, photos)
    games = game_window.play_actions.games
    game_window.play_actions.starter.choose_dobble_game("family")
    dialog = QApplication.activeModalWidget()
    dialog.modes.choose(DOBBLE_MODES[mode])
    for _ in range(others):
        dialog.players.add_person.click()
    artist_of.cache_clear()  # so that the pictures are decoded again

    began = time.perf_counter()
    dialog.start_button.click()
    games.move(moves.resume)  # past the countdown
    cards = game_window.play_actions.controller.page.table.cards
    wait_for(lambda: all(cards.face(seat.card) for seat in cards.seats))
    QApplication.processEvents()
    start = time.perf_counter() - began
    whole = seconds(lambda: CardArtist(photos).faces(photos.cards, Progress()))
    started = ratio(f"{mode} for {1 + others}: start, against getting the whole deck ready", start, whole)

    paints, claims, repaints, stored = PaintTimes(cards), [], [], []
    while not games.game.over:
        QApplication.processEvents()
        wait_for(lambda: not cards.painter.busy)
        repaints.append(seconds(cards.repaint))
        at = cards.centre_of(games.game.position.picks_on(0)[0], games.game.position.match(0)).toPoint()
        paints.times.clear()
        began = time.perf_counter()
        QTest.mouseClick(cards, Qt.MouseButton.LeftButton, pos=at)
        stored.append(time.perf_counter() - began)
        claims.append(paints.times[0] - began)
        assert all(cards.face(seat.card) for seat in cards.seats if seat.card.symbols)
    dealt = ratio("from a claim to the next card, against a plain repaint", median(claims), median(repaints))
    print(f"at most {1000 * max(claims):.1f} ms; {1000 * median(stored):.1f} ms until the move is on the disk too")
    assert started <= 1
    assert dealt <= 4


@pytest.mark.parametrize("mode", ["potato", "catch", "gift"])
def test_a_verdict_and_a_search_among_eight_cost_no_more_than_in_tower_for_each_card_compared(mode):
    def judging(name):
        players = players_named(["ann:younger", *["hard"] * 7])
        game = moves.new_game(0, dealt_position(DOBBLE_MODES[name], built_in_deck(), 8, 1), 1, players)
        symbol = game.position.match(0)
        return median(seconds(lambda: moves.quickest_plan(moves.claim(game, 0, symbol, 0))) for _ in range(50))

    assert ratio(f"{mode}: a claim and the computers' next, against Tower's", judging(mode), judging("tower")) <= 8
