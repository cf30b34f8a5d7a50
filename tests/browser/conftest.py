import itertools
import shutil
import string

import pytest
from playwright.sync_api import expect, sync_playwright

from casino.games import GAMES
from tests.browser.player import CHROMIUM_FLAGS, Player
from tests.support.house import TRUSTED
from tests.support.process import Server

expect.set_options(timeout=20_000)

_SCREENS = {
    "desktop": {"viewport": {"width": 1024, "height": 600}},
    "phone": {"viewport": {"width": 390, "height": 750}, "is_mobile": True, "has_touch": True},
}

# The page holds a button for up to a second after it moves. Here such short waits pass twenty times as fast.
_HURRY = """{
    const [now, later] = [performance.now.bind(performance), setTimeout];
    performance.now = () => now() * 20;
    window.setTimeout = (action, ms) => later(action, ms <= 1000 ? ms / 20 : ms);
}"""


def _room(room, game, pause_seconds, more=""):
    return f"""
        [rooms.{room}]
        name = "The {room} room"
        description = "One table."
        exits = {{ south = "foyer" }}
        table = {{ game = "{game}", pause_seconds = {pause_seconds}, turn_seconds = 120{more} }}
    """


# A test has a table to itself: one for each game, and some spares.
_AREAS = """
    name = "Test rooms"
    start = "foyer"
    [rooms.foyer]
    name = "The foyer"
    description = "Bare boards."
    exits = { north = "green" }
"""
_AREAS += "".join(_room(game, game, 0) for game in GAMES)
_AREAS += "".join(_room(f"seen-{game}", game, 0, ", freezeout = false") for game in GAMES)
_AREAS += "".join(_room(room, "holdem", 0.1) for room in ("green", "red", "blue", "gold", "grey", "white"))
_AREAS += "".join(_room(room, "holdem", 0.1) for room in ("keys", "again", "end", "past", "aids", *_SCREENS))
_AREAS += _room("pieces", "chess", 0) + _room("pauses", "kings-hazard", 2)
_AREAS += _room("board", "chess", 0) + _room("wagers", "kings-hazard", 0) + _room("antes", "dragon", 0)
_AREAS += _room("crowd", "holdem", 0, ", seats = 9")
_AREAS += _room("refusal", "holdem", 0) + _room("reload", "holdem", 0)
_NAMES = (f"Guest{first}{second}" for first, second in itertools.product(string.ascii_lowercase, repeat=2))


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("There is no chromium on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"), _AREAS, 'name = "The <Test> & Arms"\n' + TRUSTED)
    yield server
    server.close()
    assert "Traceback" not in server.log.read_text()


@pytest.fixture(scope="module")
def screens(browser):
    """Tabs share nothing that matters here, and open far sooner than a fresh profile."""
    screens = {name: browser.new_context(reduced_motion="reduce", **how) for name, how in _SCREENS.items()}
    for screen in screens.values():
        screen.add_init_script(_HURRY)
    return screens


@pytest.fixture
def visit(screens, server):
    """Opens the page. Whatever a test does there, the console must stay empty."""
    players = []

    def visit(name=None, screen="desktop", kind=Player):
        players.append(kind(screens[screen].new_page(), server.web, name or next(_NAMES)))
        return players[-1]

    yield visit
    for player in players:
        player.page.close()
        assert player.complaints == []


@pytest.fixture
def ann(visit):
    return visit().registers()


@pytest.fixture
def bob(server):
    """On telnet."""
    name = next(_NAMES)
    with server.player(name) as client:
        client.name = name
        yield client
