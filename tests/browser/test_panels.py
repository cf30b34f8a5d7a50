"""Everything away from the table, by clicks alone, in the casino that is shipped."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.test_felt import _AXE, _TOO_SMALL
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
    ann.clicks("Send")
    expect(ann.page.locator("#bar h1")).to_contain_text(bob.name)


@pytest.mark.skipif(not _AXE.exists(), reason="`npm ci` installs axe-core.")
def test_every_shape_fits_a_small_phone_and_passes_axe(visit):
    ann = visit(screen="phone").registers()
    page = ann.page
    page.evaluate(_AXE.read_text())
    for label in ("Menu", "Help", "Close", "Map", "Menu", "Settings", "Change…"):
        follows(ann, label)
        # Upright, on its side, and each of those with a keyboard.
        for width, height in ((640, 360), (640, 180), (360, 340), (360, 640)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(_TOO_SMALL) == []
            assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate("axe.run().then(({ violations }) => violations)") == []
