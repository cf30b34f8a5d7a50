"""Plays the tutorial's game. It must be installed first, so only scripts/release/check-wheel runs this."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser  # noqa: F401
from tests.browser.player import Player
from tests.support.process import run_casino
from tests.support.shared import ROOT


@pytest.fixture
def server(start_server):
    server = start_server(ROOT / "examples" / "mudlark" / "areas")
    yield server
    assert run_casino("audit", "--data", server.data).stdout == "The books balance.\n"


def test_a_hand_is_played_retold_and_proved_by_socket(server):
    ann = server.player("Ann")
    assert "alone on a step" in " ".join(ann.ask("help mudlark").split())
    ann.ask("goto river")
    ann.ask("buyin")
    while "Casino.Result" not in dict(ann.gmcp):
        if ann.gmcp and (turn := dict(ann.gmcp).get("Casino.Turn")) and turn["options"]:
            ann.gmcp.clear()
            ann.send("step 6")
        assert ann.receive()
    ann.send("history 1")
    assert "you on 6" in ann.read_until("In all:").partition("Mudlark, ")[2]
    ann.send("verify 1")
    proved = run_casino("verify", "-", input=ann.read_until("END") + ann.read_prompt())
    assert "The proof of hand 1 (Mudlark) holds." in proved.stdout, proved.stderr


@pytest.mark.parametrize("drawn", [True, False])
def test_a_hand_is_played_by_clicks_with_or_without_its_drawing(server, browser, drawn):  # noqa: F811
    page = browser.new_page()
    if not drawn:
        page.route("**/mudlark/look.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    ann = Player(page, server.web, "Ann").registers()
    ann.sits_in("river")
    page.locator(".cue.yours").wait_for()
    expect(page.get_by_text("The tide is turning")).to_have_count(int(drawn))
    while not page.locator(".net").count():
        ann.clicks("Step 6")
        page.locator(".net, .cue.yours").first.wait_for()
    ann.reads("in the mud")
    expect(page.locator(".middle .die")).to_have_count(int(drawn))
    assert ann.complaints == []
