"""The page, in a real browser, against a real server."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from casino.games import GAMES
from tests.browser.together import latest, play_a_move, play_until, reach_anns_turn, sit_together
from tests.support.house import PASSWORD

# A click that the game cannot be played well without.
TELLING_MOVES = {
    "holdem": "POKER CHECK",
    "draw": "POKER DISCARD 2 4",
    "kaedreni": "DICE REROLL 2 4",
    "leng": "DICE REROLL 2 4",
    "kings-hazard": "HAZARD CAST",
    "old-hazard": "HAZARD CAST",
    "dragon": "DRAGON DISCARD 2 4",
    "chess": r"CHESS (MOVE|JUMP)( [a-h][1-8]){2,}",
    "blackjack": "BLACKJACK STAND",
}


def cards(place):
    return place.locator("svg.card").evaluate_all("cards => cards.map(card => card.ariaLabel)")


# Playing.


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_is_finished_by_clicks_alone_against_a_telnet_player(ann, bob, game):
    sit_together(ann, bob, game)
    play_until(ann, bob, lambda command: re.fullmatch(TELLING_MOVES[game], command))
    expect(ann.page.locator(".refusal")).to_have_count(0)
    both = {ann.name, bob.name}
    play_until(ann, bob, lambda _: (latest(bob, "Casino.Result") or {}).get("net", {}).keys() == both)
    expect(ann.page.locator(".middle h2")).to_have_text(GAMES[game].title)


def test_a_phone_shows_its_own_cards_and_the_backs_of_others_without_scrolling(visit, bob):
    ann = visit(screen="phone").registers()
    sit_together(ann, bob, "red")
    reach_anns_turn(ann, bob)
    assert len(cards(ann.seat)) == 2
    rival = ann.page.get_by_role("group", name=f"{bob.name}’s seat")
    assert cards(rival) == []
    for part in (rival.get_by_role("img", name="2 cards face down"), ann.seat, ann.button("Fold"), ann.line):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_the_board_is_played_from_the_keyboard(ann, bob):
    sit_together(ann, bob, "board")
    while (view := latest(bob, "Casino.Table"))["stage"] != "placing" or view["turn"] != [ann.name]:
        play_a_move(ann, bob)
    ann.page.locator(".square.open[tabindex='0']").focus()
    start = ann.page.locator(":focus").get_attribute("data-square")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "Enter"):
        ann.page.keyboard.press(key)
    expect(ann.page.locator(":focus")).to_have_accessible_name(re.compile(f"^c{start[1]}, {ann.name}’s "))


def test_an_amount_is_set_by_slider_or_number_and_outlasts_a_redraw(ann, bob):
    sit_together(ann, bob, "blue")
    reach_anns_turn(ann, bob)
    slider, number = ann.page.get_by_role("slider"), ann.page.get_by_role("spinbutton")
    slider.fill("50")
    expect(number).to_have_value("50")
    number.fill("77")
    expect(slider).to_have_value("77")
    bob.ask("say take your time")
    ann.reads("take your time")
    expect(number).to_be_focused()
    number.press("Enter")
    bob.read_until(f"{ann.name} raises to 77")


def test_a_click_that_would_forfeit_a_bet_is_asked_about(ann, bob):
    sit_together(ann, bob, "gold")
    reach_anns_turn(ann, bob)
    expect(ann.button("Leave")).to_have_count(0)
    ann.clicks("Leave after hand")
    expect(ann.button("Leave")).to_be_visible()
    ann.clicks("Menu")
    ann.clicks("Log out")
    expect(ann.page.locator(".refusal")).to_contain_text("forfeits")
    ann.button("Yes").click()
    expect(ann.page.get_by_role("alert")).to_contain_text("Goodbye")
    assert ann.page.evaluate("sessionStorage.length") == 0


def test_walking_sitting_and_leaving_are_clicks(ann):
    ann.clicks("North The green room")
    ann.page.get_by_role("spinbutton").fill("250")
    ann.clicks("Buy in")
    expect(ann.page.locator(".purse")).to_contain_text("750")
    ann.clicks("Leave")
    ann.clicks("South The foyer")
    expect(ann.page.locator("#bar h1")).to_have_text("The foyer")
    expect(ann.page.locator(".felt")).to_have_count(0)


# Text.


def test_markup_shows_as_typed(ann, bob):
    words = "<img src=x onerror=alert(1)>"
    bob.ask(f"say {words}")
    ann.types(f"say <b>{words}</b>")
    however_wrapped = re.compile(r"[ |]+".join(map(re.escape, words.split())))
    expect(ann.log.locator("div:has(.speech)", has_text=however_wrapped)).to_have_count(2)
    expect(ann.log.locator("img, b")).to_have_count(0)
    expect(ann.page.locator(".casino")).to_have_text("The <Test> & Arms")


def test_a_long_answer_is_shown_from_its_start_even_on_a_phone(visit):
    ann = visit(screen="phone").registers()
    ann.types("help")
    expect(ann.page.locator("#stage")).to_be_hidden()
    expect(ann.page.locator(".echo")).to_be_in_viewport()
    ann.clicks("Text")
    expect(ann.page.locator("#stage")).to_be_visible()


def test_the_arrow_keys_recall_lines_but_never_a_password(ann):
    ann.types("look")
    ann.types("password")
    for prompt, line in (("Old", PASSWORD), ("New", "another one"), ("again", "another one")):
        expect(ann.page.locator("#prompt")).to_contain_text(prompt)
        expect(ann.line).to_have_attribute("type", "password")
        expect(ann.page.locator("#controls")).to_have_js_property("inert", True)
        ann.types(line)
    expect(ann.page.locator("#prompt")).to_be_empty()
    expect(ann.page.locator("#stage")).to_have_js_property("inert", False)
    ann.line.fill("half typed")
    for key, line in (("Up", "password"), ("Up", "look"), ("Down", "password"), ("Down", "half typed")):
        ann.line.press(f"Arrow{key}")
        expect(ann.line).to_have_value(line)
    expect(ann.log).not_to_contain_text("another one")
    ann.types("say done")  # by its answer, the ticket for the new password has come
    ann.reads("You say")
    ann.page.reload()
    ann.reads("Welcome back")


# Coming in, and coming back.


def test_the_door_says_why_it_refuses(visit, bob):
    ann = visit(bob.name)
    ann.knocks("not the password")
    expect(ann.page.get_by_role("alert")).to_contain_text("wrong password")
    ann.knocks(new=True)
    expect(ann.page.get_by_role("alert")).to_contain_text("is taken")
    ann.knocks()
    ann.reads("Welcome back")


def test_a_page_that_was_logged_out_from_elsewhere_stays_out(ann, server):
    with server.player(ann.name, "connect"):
        expect(ann.page.get_by_role("alert")).to_contain_text("somewhere else")
        assert ann.page.evaluate("sessionStorage.length") == 0


def test_the_page_comes_back_to_its_hand_after_a_crash_without_keeping_the_password(ann, bob, server):
    sit_together(ann, bob, "grey")
    reach_anns_turn(ann, bob)
    held = cards(ann.seat)
    kept = "JSON.stringify([sessionStorage, localStorage, [...document.forms[0]].map(each => each.value)])"
    assert PASSWORD not in ann.page.evaluate(kept)

    server.kill()
    expect(ann.page.get_by_role("status")).to_contain_text("Reconnecting")
    config = server.path / "config.toml"
    config.write_text(f"{config.read_text()}[network]\nweb_port = {urlsplit(server.web).port}\n")
    server.start()
    ann.reads("Welcome back")
    assert cards(ann.seat) == held
    ann.clicks("Fold")
    ann.reads("You fold")
    ann.complaints = [each for each in ann.complaints if "WebSocket connection" not in each]


def test_a_move_is_chosen_ahead_by_a_click(ann, bob):
    sit_together(ann, bob, "white")
    while latest(bob, "Casino.Table")["turn"] != [bob.name]:
        play_a_move(ann, bob)
    ann.clicks("Check/fold")
    ann.clicks("Undo choice")
    ann.clicks("Check/fold")
    bob.ask("allin")
    bob.read_until(f"{ann.name} folds")
