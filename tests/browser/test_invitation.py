from contextlib import closing

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.support.house import PASSWORD, TRUSTED, one_table
from tests.support.process import run_casino


def test_a_newcomer_comes_in_by_invitation_and_chooses_a_password(start_server, browser):
    server = start_server(one_table(), TRUSTED + '[players]\nregistration = "invitation"')
    code = run_casino("admin", "--data", server.data, "invite").stdout.strip()
    with closing(browser.new_page()) as page:
        ann = Player(page, server.web, "Ann")
        ann.knocks(new=True)
        expect(page.get_by_role("alert")).to_contain_text("by invitation")
        ann.knocks(code, new=True)
        for prompt in ("New password", "again"):
            expect(page.locator("#prompt")).to_contain_text(prompt)
            expect(ann.line).to_have_attribute("type", "password")
            ann.types(PASSWORD)
        ann.reads("has been changed")
    server.player("Ann", "connect").close()
