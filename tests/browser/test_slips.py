"""A stray tap or key costs nothing, and what is typed ends up where it was meant to."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.together import latest, play_a_move, reach_anns_turn, sit_together
from tests.support.house import PASSWORD


def sent(ann):
    return ann.page.locator(".echo").all_text_contents()


def centre(button):
    button.click(trial=True)
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def pastes(ann, text):
    ann.page.context.grant_permissions(["clipboard-write"])
    ann.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    ann.page.keyboard.press("ControlOrMeta+v")


def stop_the_clock(ann):
    """However slow the machine is, whatever comes next is at the same instant."""
    ann.page.evaluate("() => { const now = performance.now(); performance.now = () => now }")


# Keys.


def test_every_printable_key_reaches_the_line_wherever_the_last_click_was(ann, bob):
    sit_together(ann, bob, "keys")
    reach_anns_turn(ann, bob)
    page = ann.page
    places = (
        ann.button("Rules"),
        page.locator("#bar h1"),
        page.get_by_role("slider"),
        page.get_by_role("spinbutton"),
    )
    for place in places:
        for line in ("'all in", ":nods", "say 5"):
            place.click()
            page.keyboard.type(line)
            expect(ann.line).to_have_value(line)
            ann.line.clear()
    before = sent(ann)
    ann.clicks("Sit out")
    page.keyboard.type(" 'hi\n")
    ann.reads("You say")
    assert sent(ann) == [*before, "POKER SITOUT", " 'hi"]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\n \n"])
def test_pasted_lines_wait_for_enter_and_are_then_a_command_each(ann, bob, end):
    ann.page.locator("#bar h1").click()
    pastes(ann, f"say good evening{end}tell {bob.name} a secret{end}")
    expect(ann.line).to_have_value(re.compile("a secret"))
    assert sent(ann) == []
    ann.page.keyboard.press("Enter")
    ann.reads(f"You tell {bob.name}")
    assert sent(ann) == ["say good evening", f"tell {bob.name} a secret"]


def test_lines_from_a_phones_keyboard_are_a_command_each(ann):
    ann.line.focus()
    ann.page.keyboard.insert_text("say one\nsay two")
    ann.page.keyboard.press("Enter")
    expect(ann.page.locator(".echo")).to_have_text(["say one", "say two"])


def test_passwords_among_pasted_lines_are_neither_shown_nor_remembered(ann):
    pastes(ann, f"password\n{PASSWORD}\nanother one\nanother one\nsay done")
    ann.page.keyboard.press("Enter")
    ann.reads("You say")
    assert sent(ann) == ["password", "say done"]
    for line in ("say done", "password", "password"):
        ann.line.press("ArrowUp")
        expect(ann.line).to_have_value(line)


# Taps.


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_second_tap_on_leave_after_hand_keeps_the_hand(visit, bob, screen):
    ann = visit(screen=screen).registers()
    sit_together(ann, bob, screen)
    reach_anns_turn(ann, bob)
    spot = centre(ann.button("Leave after hand"))
    stop_the_clock(ann)
    ann.page.mouse.click(*spot)
    ann.button("Leave").wait_for()
    ann.page.mouse.click(*spot)
    assert sent(ann)[-1] == "POKER LEAVE AFTER"
    ann.button("Leave").press("Enter")
    expect(ann.button("Yes")).to_be_visible()  # even when it is meant, it is asked about


def test_a_tap_meant_for_a_side_wager_that_has_gone_bets_nothing(visit, bob):
    ann = visit(screen="phone").registers()
    sit_together(ann, bob, "wagers")
    while not any("suffix" in each for each in latest(bob, "Casino.Table")["extras"]):
        play_a_move(ann, bob)
    bob.ask("bet 10 on win")
    bob.ask("bet 20 on win")
    takes = ann.page.locator('button[data-command^="HAZARD TAKE"]')
    expect(takes).to_have_count(2)
    spot = centre(takes.first)
    stop_the_clock(ann)
    for left in (1, 0):
        ann.types(takes.first.get_attribute("data-command"))
        expect(takes).to_have_count(left)
        before = sent(ann)
        ann.page.mouse.click(*spot)
        assert sent(ann) == before


def test_a_button_that_stays_is_played_once_by_two_quick_taps_or_keys(ann):
    ann.clicks("Menu")
    ann.clicks("Everything else")
    ann.clicks("Talking")
    ann.button("Tells").click(trial=True)
    stop_the_clock(ann)
    ann.clicks("Tells")
    ann.button("Tells").click(force=True)
    ann.button("Tells").press("Enter")
    assert sent(ann) == ["TELLS"]


def test_a_second_tap_on_send_sends_no_empty_line(ann):
    ann.line.fill("gold")
    ann.button("Send").dblclick()
    assert sent(ann) == ["gold"]


def test_a_second_knock_does_not_find_a_new_name_taken_by_the_first(visit):
    ann = visit()
    sockets = []
    ann.page.on("websocket", lambda socket: sockets.append(socket))
    ann.page.evaluate("""() => document.forms[0].addEventListener(
        "submit", () => setTimeout(() => document.querySelector("#login button").click()), {once: true})""")
    ann.registers()
    assert len(sockets) == 1


# Second steps.


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_tournament_shows_its_terms_before_it_takes_a_fee(visit, bob, screen):
    bob.ask("tournament create holdem fee 1000")
    ann = visit(screen=screen).registers()
    ann.clicks("Tournaments")
    ann.clicks("Details")
    expect(ann.page.locator(".panel")).to_contain_text("for 1st")
    spot = centre(ann.button("Enter for 1,000…"))
    ann.page.mouse.dblclick(*spot)
    assert sent(ann) == []
    expect(ann.page.locator(".panel")).to_contain_text(re.compile(r"You pay 1,000 .* purse holds 1,000"))
    for step, left in (("Enter for 1,000", "0"), ("Withdraw", "1,000")):
        ann.clicks(step)
        expect(ann.page.locator(".purse b")).to_have_text(left)
    bob.ask("tournament leave")


def test_the_box_offers_what_one_left_with(ann):
    ann.clicks(ann.page.locator('.placard [data-key="again"]'))
    ann.page.get_by_role("spinbutton").fill("373")
    ann.clicks("Buy in")
    ann.clicks("Leave")
    expect(ann.page.get_by_role("spinbutton")).to_have_value("373")


def test_the_ante_for_ones_own_deals_is_explained_and_is_not_among_the_moves(ann, bob):
    sit_together(ann, bob, "antes")
    setting = ann.button("Ante when you deal…")
    while latest(bob, "Casino.Table")["stage"] == "waiting" or any(
        each["command"] == "DRAGON ANTE" for each in latest(bob, "Casino.Table")["extras"]
    ):
        play_a_move(ann, bob)
    ann.clicks(setting)
    expect(ann.page.locator('[data-command="DRAGON ANTE"]')).to_have_count(0)
    ann.clicks("Ante…")
    expect(ann.page.locator(".panel")).to_contain_text("the hands that you deal")
    ann.page.get_by_label("Amount", exact=True).fill("15")
    ann.clicks("Ante")
    ann.reads("the ante will be 15")
