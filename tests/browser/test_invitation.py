from contextlib import closing

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.support.house import TRUSTED, one_table
from tests.support.process import run_casino


def test_a_newcomer_gives_a_code_and_a_password_at_the_door(start_server, browser):
    server = start_server(one_table(), TRUSTED + '[players]\nregistration = "invitation"')
    code = run_casino("admin", "--data", server.data, "invite").stdout.strip()
    with closing(browser.new_page()) as page:
        ann = Player(page, server.web, "An n ")
        page.get_by_label("Invitation code").fill("guess")
        ann.knocks(new=True)
        expect(page.get_by_label("Name")).to_have_value("Ann")
        expect(page.get_by_role("alert")).to_contain_text("not a code that is still good")
        page.get_by_label("Invitation code").fill(f" {code.upper().replace('-', ' ')} ")
        ann.knocks("short", new=True)
        expect(page.get_by_role("alert")).to_contain_text("A password must be")
        ann.registers()
    server.player("Ann", "connect").close()


def test_a_closed_door_offers_nothing_to_newcomers(start_server, browser):
    server = start_server(one_table(), '[players]\nregistration = "closed"')
    with closing(browser.new_page()) as page:
        page.goto(server.web)
        expect(page.get_by_text("taking no new players")).to_be_visible()
        for label in ("I am new", "Invitation code", "Password again"):
            expect(page.get_by_label(label)).to_be_hidden()
