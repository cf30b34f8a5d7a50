"""A poker night from one link, in which nobody types a command."""

import re
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from casino.games import GAMES
from tests.browser.firefox import FirefoxPlayer, running_firefox
from tests.browser.player import Player
from tests.support.certificate import make_certificate
from tests.support.house import PASSWORD, one_table
from tests.support.nginx import block, free_port, https_proxy
from tests.support.process import Server

PING_MS, ANSWER_MS = 20_000, 10_000
TITLE = GAMES["holdem"].title


class Chromium(Player):
    def chooses(self, words):
        self.page.get_by_label(words).check()

    def fills(self, label, words):
        self.page.get_by_label(label, exact=True).fill(words)

    def sees(self, words):
        expect(self.page.get_by_text(words).locator("visible=true").first).to_be_visible()

    def reloads(self):
        self.page.reload()

    def pastes(self):
        self.line.press("Control+v")
        words = self.line.input_value()
        self.line.clear()
        return words


@pytest.fixture
def at(browser):
    """Opens an address as someone with a browser of their own, whose console must stay empty."""
    players = []

    def at(address, name, width=1024, prepare=lambda page: None):
        how = {"viewport": {"width": width, "height": 640}, "reduced_motion": "reduce"}
        prepare(page := browser.new_context(ignore_https_errors=True, **how).new_page())
        players.append(Chromium(page, address, name))
        return players[-1]

    yield at
    for player in players:
        player.page.context.close()
        assert player.complaints == []


def comes_in(player):
    for label, words in {"Name": player.name, "Password": PASSWORD, "Password again": PASSWORD}.items():
        player.fills(label, words)
    player.clicks("Come in")


def hosts(player, kind, **terms):
    """Returns the link, by way of the clipboard."""
    player.chooses("I am new")
    comes_in(player)
    for button in ("Menu", "Host a game", TITLE, f"{kind}…"):
        player.clicks(button)
    for label, words in terms.items():
        player.fills(label.replace("_", " "), words)
    player.clicks(kind)
    player.clicks("Copy link")
    player.sees("Copied.")
    return player.pastes()


def sit_down(host, guest):
    guest.sees(f"{host.name} invites you to a private game of {TITLE}.")
    comes_in(guest)
    guest.sees(f"{host.name}'s private room")
    host.clicks("Go to the table")
    for player in (host, guest):
        player.clicks("Buy in")


class Cable:
    """Between a page and the server. Once it is cut, it carries nothing and tells neither end."""

    def lay(self, page):
        page.clock.install()
        page.route_web_socket("**/ws", self._join)

    def _join(self, near):
        far = self._live = near.connect_to_server()
        near.on_message(lambda message: far is self._live and far.send(message))
        far.on_message(lambda message: far is self._live and near.send(message))
        near.on_close(lambda *_: far is self._live and far.close())

    def cut(self):
        self._live = None


def cards_of(player):
    cards = player.seat.locator(".card")
    expect(cards).to_have_count(2)
    return cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")


def test_a_poker_night_outlasts_a_silent_drop_a_reload_and_a_restart(server, at):
    ann, cable = at(server.web, "Ann"), Cable()
    link = hosts(ann, "Open a table", Big_blind="20")
    bob = at(link, "Bob", width=360, prepare=cable.lay)
    sit_down(ann, bob)
    assert "#" not in bob.page.url
    dealt = cards_of(ann), cards_of(bob)
    assert len({*dealt[0], *dealt[1]}) == 4
    first, second = (ann, bob) if "Your turn" in ann.page.title() else (bob, ann)

    cable.cut()
    for _ in range(2):
        bob.page.clock.fast_forward(PING_MS)
    expect(bob.log).to_contain_text("Welcome back")
    first.moves()
    second.moves()
    bob.page.reload()
    second.moves()
    assert server.restart().returncode == 0
    assert (cards_of(ann), cards_of(bob)) == dealt
    for player in (first, second, first, second, first):
        player.moves()
    for player in (ann, bob):
        player.sees("Last hand")

    cat = at(link, "Cat")
    comes_in(cat)
    expect(cat.page.locator(".seat:has-text('Ann'), .seat:has-text('Bob')")).to_have_count(2)
    for button in ("Menu", "Host a game", "Link and guests", "Withdraw the link…", "Withdraw the link"):
        ann.clicks(button)
    at(link, "Dan").sees("That link leads nowhere")
    assert link.partition("=")[2] not in server.log.read_text()


def test_someone_known_sees_a_tournaments_terms_in_a_new_tab_and_enters_by_keyboard(server, at):
    link = hosts(host := at(server.web, "Eve"), "Hold a tournament", Entry_fee="70")
    known = at(server.web, "Fay").registers()
    fay = Chromium(known.page.context.new_page(), link, "Fay")
    fay.sees("Eve invites you to a tournament")
    expect(enter := fay.button("Enter for 70")).to_be_visible()
    expect(purse := fay.page.locator("#bar .purse b")).to_have_text("1,000")
    for _ in range(5):
        if not enter.evaluate("button => button === document.activeElement"):
            fay.page.keyboard.press("Tab")
    fay.page.keyboard.press("Enter")
    expect(purse).to_have_text("930")
    host.clicks("Start now…")
    host.clicks("Start now")
    assert len(cards_of(fay)) == 2


def begins_a_form(player):
    comes_in(player)
    for button in ("Menu", "Host a game", TITLE, "Open a table…"):
        player.clicks(button)
    player.fills("Big blind", "30")


def finishes_it(player):
    player.clicks("Open a table")
    player.sees("Invite your friends")
    player.reloads()
    player.clicks("Go to the table")
    player.sees("blinds 15/30")


def test_a_form_that_was_sent_into_a_dead_link_is_kept_and_says_so(server, at):
    cable = Cable()
    begins_a_form(ida := at(server.web, "Ida", prepare=cable.lay))
    cable.cut()
    ida.button("Open a table").click()
    ida.page.clock.fast_forward(ANSWER_MS)
    ida.sees("may not have gone through")
    finishes_it(ida)


def test_a_panel_that_was_asked_for_on_a_dead_link_opens_when_it_is_back(server, at):
    cable = Cable()
    joe = at(server.web, "Joe", prepare=cable.lay).registers()
    joe.sees("Tonight’s games")
    cable.cut()
    joe.clicks("Tournaments")
    joe.page.clock.fast_forward(ANSWER_MS)
    expect(joe.page.locator(".panel h2")).to_have_text("Tournaments")


def test_a_refused_form_names_a_field_by_its_label(server, at):
    hal = at(server.web, "Hal").registers()
    for button in ("Menu", "Host a game", TITLE, "Open a table…"):
        hal.clicks(button)
    hal.fills("Big blind", "lots")
    hal.clicks("Open a table")
    expect(hal.page.locator(".refusal p")).to_have_text(re.compile("^“Big blind”: .*not a whole number"))


def test_a_link_cannot_carry_a_command(server, at):
    gus = at(server.web, "Gus").registers()
    gus.page.goto(f"{server.web}#join=abc;;smile")
    gus.sees("That link leads nowhere")
    assert not re.search("smile|rest of that line", gus.log.text_content())


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("There is no firefox on the PATH.")
    with running_firefox(program, tmp_path_factory.mktemp("firefox")) as firefox:
        yield firefox


@pytest.mark.parametrize("name", ["Chromium", "Firefox"])
def test_a_half_filled_form_outlasts_a_reload_and_a_restart(request, server, at, name):
    if name == "Firefox":
        player = FirefoxPlayer(request.getfixturevalue("firefox"), server.web, name)
    else:
        player = at(server.web, name)
    begins_a_form(player)
    player.reloads()
    player.sees("Welcome back")
    assert server.restart().returncode == 0
    finishes_it(player)


@pytest.fixture
def behind_nginx(tmp_path):
    """The address of a casino that is set up as the guide says."""
    if not shutil.which("openssl"):
        pytest.skip("There is no openssl on the PATH.")
    port = free_port()
    settings = block("toml", "web_proxies").replace("casino.example.org", f"127.0.0.1:{port}")
    server = Server(tmp_path, one_table(), settings)
    try:
        with https_proxy(tmp_path, make_certificate(tmp_path), port, urlsplit(server.web).port):
            yield f"https://127.0.0.1:{port}/"
    finally:
        server.close()


@pytest.mark.parametrize("in_firefox", ["host", "guest"])
def test_firefox_and_chromium_meet_by_a_link_behind_nginx(firefox, at, behind_nginx, tmp_path, in_firefox):
    def opens(role, address, name):
        return FirefoxPlayer(firefox, address, name) if role == in_firefox else at(address, name)

    ann = opens("host", behind_nginx, "Ann")
    link = hosts(ann, "Open a table", Big_blind="20")
    assert link.startswith(f"{behind_nginx}#join=")
    sit_down(ann, bob := opens("guest", link, "Bob"))
    other, fox = (bob, ann) if in_firefox == "host" else (ann, bob)
    cards_of(other)
    if "Your turn" in other.page.title():
        other.moves()
    fox.clicks("Fold")
    for player in (ann, bob):
        player.sees("Last hand")
    logged = (tmp_path / "access.log").read_text()
    assert "Firefox" in logged and link.partition("=")[2] not in logged
