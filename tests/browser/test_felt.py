"""How a hand ends on the page, looking back at it, and what helps at the table."""

import re

from playwright.sync_api import expect

from tests.browser.sight import assert_in_sight, needs_axe, violations
from tests.browser.together import latest, play_a_move, play_until, reach_anns_turn, sit_together

_NOTE_MOTION = """() => {
    const { animate } = Element.prototype;
    window.moved = new Set();
    Element.prototype.animate = function (...how) {
        moved.add(this.classList[0]);
        return animate.apply(this, how);
    };
}"""

_KINDS_OFFERED = """async (turn) => {
    const { lookOf } = await import(document.querySelector('link[href$="/js/looks.js"]').href);
    const [own] = lookOf("chess").turn(turn);
    return own.flat().map((button) => [button.ariaLabel, button.ariaPressed]);
}"""


def finish_a_hand(ann, bob):
    play_until(ann, bob, lambda _: latest(bob, "Casino.Result"))
    return latest(bob, "Casino.Result")


def test_a_result_stays_on_the_felt_after_its_players_have_left(ann, bob):
    sit_together(ann, bob, "end")
    reach_anns_turn(ann, bob)
    ann.clicks("Leave after hand")
    bob.ask("leave after")
    ann.page.evaluate(_NOTE_MOTION)
    ann.moves()
    assert ann.page.evaluate("moved.size") == 0
    ann.page.emulate_media(reduced_motion="no-preference")
    while not (result := latest(bob, "Casino.Result")):
        if (due := latest(bob, "Casino.Table")["turn"]) == [bob.name]:
            bob.ask("call")
        elif due:
            ann.moves()
    page = ann.page
    expect(page.locator(".note", has_text="has left")).to_have_count(2)
    expect(page.locator(".verdict")).to_have_text(result["reason"])
    assert set(page.locator(".seat:has(.winner) .who").all_text_contents()) == set(result["winners"])
    best = {card for hand in result["pots"][0]["shown"].values() for card in hand["best"]}
    assert page.evaluate("[...moved].sort()") == ["card", "sliding"]
    assert set(page.locator(".card.best").evaluate_all("all => all.map(each => each.dataset.code)")) == best


def test_whoever_is_shown_out_of_a_closed_room_still_sees_the_last_hand_end(ann, bob):
    ann.types("table create holdem")
    ann.clicks("Buy in")
    ann.types(f"table invite {bob.name}")
    bob.read_until("GOTO")
    bob.ask(f"goto {ann.page.locator('.felt').get_attribute('data-key')}")
    bob.ask("buyin")
    reach_anns_turn(ann, bob)
    ann.types("table close")
    ann.clicks("Fold")
    expect(ann.page.locator("#bar h1")).to_have_text("The foyer")
    expect(ann.page.locator(".verdict")).to_contain_text(f"{bob.name} wins")
    ann.clicks("Close")
    expect(ann.page.locator(".felt")).to_have_count(0)


def test_a_past_hand_is_stepped_through_by_keyboard_with_no_live_move_in_reach(ann, bob):
    sit_together(ann, bob, "past")
    result = finish_a_hand(ann, bob)
    reach_anns_turn(ann, bob)
    page = ann.page
    ann.button("Last hand").press("Enter")
    expect(page.locator(".verdict")).to_have_text(result["reason"])
    expect(ann.button("Fold")).to_have_count(0)
    ann.button("Step through it").press("Enter")
    ann.button("My move").press("Enter")
    expect(page.locator(".commentary")).to_contain_text(re.compile("You (call|check).*Coach: "))
    expect(page.locator(".seat:not(.mine) svg.card, .verdict")).to_have_count(0)
    while not ann.button("The end").count():
        page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_have_text(result["reason"])
    page.keyboard.press("Escape")
    expect(ann.button("Fold")).to_be_visible()


def test_a_side_wager_says_which_side_one_takes_while_a_clock_runs(ann, bob):
    sit_together(ann, bob, "pauses")
    while not latest(bob, "Casino.Table")["pause"]:
        play_a_move(ann, bob)
    bob.ask("bet 10 on win at 2/1")
    expect(ann.page.locator(".cue")).to_have_text(re.compile(r"\dTime for side wagers"))
    expect(ann.button(f"20 on lose, against {bob.name}’s 10")).to_be_visible()


def test_a_rivals_piece_can_be_asked_about_while_one_is_placing(ann, bob):
    sit_together(ann, bob, "pieces")
    while True:
        view = latest(bob, "Casino.Table")
        theirs = [square for square, piece in view.get("board", {}).items() if piece["owner"] == bob.name]
        if theirs and view["turn"] == [ann.name]:
            break
        play_a_move(ann, bob)
    ann.page.locator(f'[data-square="{theirs[0]}"]').click()
    moves = view["guide"][view["board"][theirs[0]]["piece"]]
    expect(ann.page.locator(".caption")).to_have_text(f"{moves} The striped squares fall next.")
    assert ann.moves().startswith("CHESS PLACE")


@needs_axe
def test_a_small_phone_has_rules_tells_sizes_and_sound_within_reach(visit, bob):
    ann = visit(screen="phone").registers()
    page = ann.page
    page.set_viewport_size({"width": 360, "height": 640})
    page.evaluate(
        "() => { window.sounds = []; Audio.prototype.play = async function () { sounds.push(this.src) } }"
    )
    ann.sits_in("aids")
    ann.clicks("Rules")
    sheet = page.locator(".sheet .page")
    sheet.evaluate("page => page.scrollTop = 200")
    bob.ask("goto aids")
    bob.ask("buyin")
    reach_anns_turn(ann, bob)
    expect(sheet).to_have_js_property("scrollTop", 200)
    ann.clicks("Close")
    ann.clicks("Hands")
    expect(sheet).to_contain_text("Royal flush")
    ann.clicks("Rules")
    expect(sheet).to_have_js_property("scrollTop", 200)
    ann.clicks("Close")

    bob.ask(f"tell {ann.name} good luck")
    expect(page.locator("#unfold")).to_have_attribute("data-unread", "1")
    ann.clicks(page.get_by_role("button", name="Max"))
    box = page.get_by_role("spinbutton")
    expect(box).to_have_value(box.get_attribute("max"))

    assert_in_sight(page, ".mine .card")
    assert violations(page) == []

    ann.clicks("Sound")
    ann.moves()
    reach_anns_turn(ann, bob)
    assert page.evaluate("sounds") == [f"{page.url}sounds/turn.wav"]


def test_a_refusal_goes_when_it_stops_being_true(ann, bob):
    sit_together(ann, bob, "refusal")
    while (view := latest(bob, "Casino.Table"))["turn"] != [bob.name] or view["stage"] != "preflop":
        play_a_move(ann, bob)
    ann.types("raise to 100")
    expect(ann.page.locator(".refusal")).to_contain_text("not your turn")
    bob.ask("raise to 30")
    expect(ann.page.locator(".cue")).to_have_text("Your turn")
    assert ann.page.locator(".refusal").count() == 0


def test_the_last_hand_outlasts_a_reload_but_not_logging_out(ann, bob):
    sit_together(ann, bob, "reload")
    result = finish_a_hand(ann, bob)
    bob.ask("sitout")
    ann.button("Last hand").wait_for()
    ann.page.reload()
    ann.clicks("Last hand")
    expect(ann.page.locator(".verdict")).to_have_text(result["reason"])
    bob.ask("leave")
    bob.ask("yes")
    ann.types("quit")
    expect(ann.page.get_by_role("alert")).to_contain_text("Goodbye")
    assert ann.page.evaluate("sessionStorage.length") == 0


def test_a_dealers_choice_is_picked_from_lists(ann):
    ann.types("table create chess dealers_choice")
    ann.clicks("Buy in")
    ann.clicks("Dealer's choice…")
    ann.clicks("Assign…")
    ann.page.get_by_role("combobox", name="Rank").select_option(label="Kings")
    ann.page.get_by_role("combobox", name="Piece").select_option(label="Rook")
    ann.clicks("Assign")
    expect(ann.page.locator(".panel")).to_contain_text(re.compile("What you have chosen.*kings give a rook"))


def test_ones_own_pieces_are_offered_before_the_wild_card_and_one_of_them_is_chosen(visit):
    """No deal can be ordered from a real server, so the game's drawing is handed the turn."""
    kinds = ("amazon", "rook", "knight")
    turn = {
        "table": {"stage": "placing"},
        "seat": {"seat": 0, "unplaced": ["wild", "knight"]},
        "options": [{"command": f"CHESS PLACE {kind} e4"} for kind in kinds],
        "chosen": [],
    }
    assert visit().page.evaluate(_KINDS_OFFERED, turn) == [
        ["knight", "true"],
        ["amazon, for your wild card", "false"],
        ["rook, for your wild card", "false"],
    ]
