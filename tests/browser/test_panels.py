"""Everything away from the table, by clicks alone, in the casino that is shipped."""

import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.process import Server


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"))
    yield server
    server.close()
    assert "Traceback" not in server.log.read_text()


def follows(player, *labels):
    for label in labels:
        player.clicks(player.button(label).first)


def test_a_first_visit_is_guided_by_buttons_from_the_door_to_a_seat(visit):
    ann = visit(screen="phone")
    ann.knocks()
    expect(ann.page.get_by_role("alert")).to_contain_text('"I am new" makes one')
    ann.page.get_by_label("I am new").check()
    expect(ann.page.get_by_text("3 to 16 letters")).to_be_visible()
    ann.registers().clicks("Show me to a first game")
    ann.reads("Press Buy in")
    ann.clicks("Buy in")
    ann.reads("your choices appear as buttons")
    ann.moves()
    ann.reads("That is all there is to it")


def test_a_purchase_takes_a_second_step_and_then_has_its_place_among_ones_belongings(ann):
    follows(ann, "Map", "Every floor")
    ann.clicks(ann.page.locator('[data-key="GOTO windfall"]'))
    follows(ann, "Wares", "Buy…")
    expect(ann.page.locator(".blank")).to_contain_text("You pay 600 gold for a gold monocle")
    expect(ann.page.locator(".purse b")).to_have_text("1,000")
    follows(ann, "Buy", "Menu", "Belongings", "Wear")
    expect(ann.button("Take off")).to_be_visible()
    expect(ann.page.locator(".purse b")).to_have_text("400")


def test_a_form_works_by_keyboard_and_keeps_what_was_written_if_it_is_refused(ann, bob):
    keyboard = ann.page.keyboard
    for label in ("Menu", "Messages", "Write…"):
        ann.button(label).first.press("Enter")
    expect(ann.page.locator(".blank input").first).to_be_focused()
    keyboard.type("Nobody")
    keyboard.press("Tab")
    keyboard.type("<b>see you</b> at 8\n")
    expect(ann.page.locator(".refusal")).to_contain_text("Nobody")
    ann.page.locator(".blank input").first.fill(bob.name)
    ann.clicks("Write")
    expect(ann.page.locator(".outcome")).to_contain_text(f'You tell {bob.name}, "<b>see you</b> at 8"')
    keyboard.press("Escape")
    expect(ann.button("Log out")).to_be_visible()


def test_ones_hands_are_downloaded_by_a_link_in_their_panel(ann):
    ann.types("goto drawing room")
    ann.clicks("Buy in")
    ann.seat.locator(".card").first.wait_for()
    ann.types("leave")
    ann.types("yes")
    ann.button("Last hand").wait_for()
    follows(ann, "Menu", "Past hands", "Download all")
    with ann.page.expect_download() as fetched:
        ann.page.locator(".outcome a").click()
    assert "hands.txt" in ZipFile(fetched.value.path()).namelist()


def test_an_invitation_is_followed_by_clicking_its_words(ann, bob):
    bob.ask("table create holdem")
    bob.ask(f"invite {ann.name}")
    ann.log.locator("p", has_text="invites you").locator(".command").click()
    expect(ann.page.locator("#bar h1")).to_contain_text(bob.name)


def test_a_command_in_the_text_an_outcome_or_a_refusal_can_be_pressed(ann, bob):
    follows(ann, "Menu", "Past hands", "TABLES")
    expect(ann.page.locator(".panel")).to_contain_text("Penny Parlour")
    follows(ann, "Menu", "Who is in")
    ann.clicks(ann.page.locator(f'[data-key="/player {bob.name}"]'))
    follows(ann, "Ignore…", "Ignore", "UNIGNORE")
    ann.page.locator(".blank").get_by_label("Name").fill(bob.name)
    follows(ann, "Unignore")
    ann.reads(f"You will hear from {bob.name} again")
    ann.types("join")
    ann.clicks(ann.page.locator(".refusal").get_by_role("button", name="TOURNAMENT JOIN"))
    expect(ann.page.locator(".panel h2")).to_have_text("Tournaments")

    ann.clicks("Menu")
    ann.button("Log out").click()
    bob.wait_for(lambda: "is away" in bob.ask(f"tell {ann.name} later"))
    ann.knocks()
    ann.log.locator("p", has_text="unread message. Press MESSAGES.").locator(".command").click()
    expect(ann.page.locator(".panel")).to_contain_text("later")


def test_reading_messages_clears_the_badge_and_new_ones_come_as_they_are_sent(visit, bob):
    ann = visit(screen="phone").registers()
    bob.ask(f"tell {ann.name} first")
    expect(badge := ann.page.locator("[data-unread]")).to_have_count(1)
    follows(ann, "Menu", "Messages")
    expect(badge).to_have_count(0)
    bob.ask(f"tell {ann.name} second")
    expect(ann.page.locator(".panel")).to_contain_text("second")
    expect(badge).to_have_count(0)


def test_say_speaks_even_what_would_be_a_command_and_leaves_the_room_in_sight(visit, bob):
    ann = visit(screen="phone").registers()
    ann.page.set_viewport_size({"width": 360, "height": 640})
    ann.line.fill("quit stalling")
    ann.clicks("Say")
    bob.read_until(f'{ann.name} says, "quit stalling"')
    ann.reads("You say")
    expect(ann.page.locator("#stage")).to_be_visible()


def test_a_tournaments_clock_ticks_between_answers(ann, bob):
    bob.ask("tournament create holdem in 10 minutes")
    ann.page.clock.install()
    follows(ann, "Tournaments")
    timer = ann.page.locator(".line", has=ann.page.locator(f'[data-key$="{bob.name.lower()}"]')).locator(
        ".timer"
    )
    expect(timer).to_have_text(re.compile(r"^(10:00|9:\d\d)$"))
    ann.page.evaluate("WebSocket.prototype.send = () => {}")
    ann.page.clock.set_fixed_time(ann.page.evaluate("Date.now()") / 1000 + 120)
    expect(timer).to_have_text(re.compile(r"^(8:00|7:\d\d)$"))
