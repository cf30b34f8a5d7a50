"""Each game's table can be read on any screen, passes axe-core, and is played without a pointer."""

import re

import pytest
from playwright.sync_api import expect

from casino.games import GAMES
from tests.browser.player import KeyboardPlayer
from tests.browser.sight import DESKTOP, assert_in_sight, needs_axe, resize, violations
from tests.browser.together import latest, play_a_move, sit_together

pytestmark = needs_axe

# Where each game has the most to show.
_STAGES = {
    "holdem": "flop",
    "draw": "draw",
    "kaedreni": "reroll",
    "leng": "reroll",
    "kings-hazard": "chance",
    "old-hazard": "wager",
    "dragon": "draw",
    "chess": "placing",
    "blackjack": "play",
}
_OWN = ".mine :is(.card, .die), .tray, .board"
# A long list of moves scrolls.
_MOVES = ".options > button:nth-of-type(-n + 2), .options .amount > button"


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_is_played_read_and_stepped_through_by_keyboard_on_any_screen(visit, bob, game):
    ann = visit(kind=KeyboardPlayer).registers()
    page = ann.page
    sit_together(ann, bob, f"seen-{game}")
    while (view := latest(bob, "Casino.Table"))["stage"] != _STAGES[game] or ann.name not in view["turn"]:
        play_a_move(ann, bob)
    page.locator(f'#inside:has([data-stage="{_STAGES[game]}"]) .cue.yours').wait_for()
    assert_in_sight(page, f"{_OWN}, {_MOVES}, .pot")
    assert violations(page) == []

    ann.clicks("Sit out")  # so that the result stays
    bob.ask("sitout")
    while (view := latest(bob, "Casino.Table"))["stage"] not in ("over", "waiting"):
        if view["turn"]:
            play_a_move(ann, bob)
    expect(page.locator(".verdict")).to_be_visible()
    assert_in_sight(page, f"{_OWN}, .verdict")
    assert violations(page) == []

    resize(page, DESKTOP)
    ann.clicks(page.locator("#tools button").first)
    expect(page.locator(".sheet .page")).to_be_focused()
    assert violations(page) == []
    page.keyboard.press("Escape")
    for step in ("Last hand", "Step through it", "Step on"):
        ann.clicks(step)
    expect(page.locator(".commentary")).to_contain_text("2 of")
    assert violations(page) == []
    assert_in_sight(page, ".options > button")


def test_a_showdown_with_many_side_pots_stays_in_sight_and_unfolds(ann, server):
    rivals = {
        name: server.player(name) for name in ("Cecily", "Dunstan", "Edwina", "Fitzgerald", "Gus", "Hilda")
    }
    for index, rival in enumerate(rivals.values()):
        rival.ask("goto crowd")
        rival.ask(f"buyin {200 + 25 * index}")
    ann.sits_in("crowd")
    watcher = rivals["Gus"]
    while not all(seat["playing"] for seat in latest(watcher, "Casino.Table")["seats"]):
        for name in latest(watcher, "Casino.Table")["turn"]:
            rivals[name].ask("fold")
    for rival in rivals.values():
        rival.ask("sitout")
    while due := latest(watcher, "Casino.Table")["turn"]:
        if due == [ann.name]:
            ann.types("allin")
            ann.reads(re.compile("You .*all in"))
        else:
            rivals[due[0]].ask("allin")
    reasons = [pot["reason"] for pot in latest(watcher, "Casino.Result")["pots"]]
    verdict = ann.page.locator(".verdict")
    expect(verdict.locator("summary .reason").first).to_have_text(reasons[0])
    assert_in_sight(ann.page, ".mine .card, .verdict")
    assert violations(ann.page) == []
    verdict.locator("summary").press("Enter")
    assert sorted(verdict.locator(".reason:visible").all_text_contents()) == sorted(reasons)


def test_a_champion_is_acclaimed_until_they_dismiss_it_and_cannot_sit_out(ann, bob):
    bob.ask("tournament create holdem players 2 fee 100 pause_seconds 1")
    ann.clicks("Tournaments")
    for step in ("Details", "Enter for 100…", "Enter for 100"):
        ann.clicks(step)
    ann.seat.locator(".card").first.wait_for()
    bob.ask("leave")
    bob.ask("yes")
    banner = ann.page.locator(".champion")
    expect(banner).to_contain_text(re.compile("You are the champion!.*takes 200 gold"))
    assert ann.button("Sit out").count() == 0
    expect(ann.page.locator("#bar h1")).to_have_text("The foyer")
    assert_in_sight(ann.page, ".champion")
    assert violations(ann.page) == []
    ann.clicks("Close")
    expect(banner).to_have_count(0)


def test_the_winner_of_a_freezeout_is_acclaimed_too(ann, bob):
    bob.ask("table create holdem freezeout buy-in 200 pause_seconds 1")
    bob.ask(f"invite {ann.name}")
    ann.types(f"goto {bob.name}.table;;buyin;;ready")
    ann.seat.wait_for()
    bob.ask("buyin")
    bob.ask("ready")
    ann.seat.locator(".card").first.wait_for()
    bob.ask("leave")
    bob.ask("yes")
    expect(ann.page.locator(".champion")).to_contain_text(re.compile("You are the champion!.*400 gold"))
    assert_in_sight(ann.page, ".champion")
