"""A person at the page, who uses only what it shows."""

from playwright.sync_api import expect

from tests.support.house import PASSWORD

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]

# The moves that keep a hand going to its end at least cost, by preference.
MILD_MOVES = ("CHECK", "CALL", "ACCEPT", "ROLL", "CAST", "STAND", "NONE", "PASS", "BET")

_KEY_TOWARDS = """(target) => {
    const here = document.activeElement;
    if (here === target) return null;
    const [from, to] = [here.dataset.square, target.dataset.square];
    if (from && to && from[0] !== to[0]) return from[0] < to[0] ? "ArrowRight" : "ArrowLeft";
    if (from && to) return from[1] < to[1] ? "ArrowUp" : "ArrowDown";
    return here.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}"""


class Player:
    def __init__(self, page, address, name):
        self.name = name
        self.page = page
        self.complaints = []  # the policy's among them
        page.on("console", lambda message: self.complaints.append(message.text))
        page.on("pageerror", lambda error: self.complaints.append(error.stack))
        page.on("dialog", lambda dialog: self.complaints.append(dialog.message))
        self.log, self.line = page.get_by_role("log"), page.locator("#line")
        self.seat = page.locator(".seat.mine")
        page.goto(address)

    def knocks(self, password=PASSWORD, *, new=False):
        self.page.get_by_label("I am new" if new else "I have played here").check()
        self.page.get_by_label("Name").fill(self.name)
        self.page.locator("#password").fill(password)
        if new:
            self.page.get_by_label("Password again").fill(password)
        self.page.get_by_role("button", name="Come in").click()

    def registers(self):
        self.knocks(new=True)
        self.reads("Your purse holds")
        return self

    def reads(self, words):
        expect(self.log).to_contain_text(words)

    def types(self, line):
        self.line.fill(line)
        self.line.press("Enter")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def clicks(self, target):
        self.works(self.button(target) if isinstance(target, str) else target)
        expect(self.page.locator("#controls")).not_to_have_attribute("aria-busy", "true")

    def works(self, button):
        button.click()

    def sits_in(self, room):
        self.clicks(self.page.locator(f'.placard [data-key="{room}"]'))
        self.clicks("Buy in")

    def moves(self):
        """Takes a turn by clicks alone. Returns the command that they made."""
        page = self.page
        page.locator(".cue.yours").wait_for()
        picks, squares = page.locator("button.pick"), page.locator(".square.open")
        offered = page.locator(".options button[data-command]")
        if picks.count():
            self.clicks(picks.nth(1))
            self.clicks(picks.nth(3))
            self.clicks(offered.first)
        elif squares.count():
            before = page.locator(".echo").count()
            while page.locator(".echo").count() == before:  # a piece, then each square on its way
                self.clicks(squares.last)
        else:
            commands = offered.evaluate_all("buttons => buttons.map(button => button.dataset.command)")
            self.clicks(offered.nth(commands.index(mildest(commands))))
        return page.locator(".echo").last.text_content()


class KeyboardPlayer(Player):
    """Has no pointer: Tab reaches a button, the arrow keys reach a square, and Enter presses it."""

    def works(self, button):
        keys = self.page.keyboard
        expect(button).to_be_enabled()
        for _ in range(100):
            if not (key := button.evaluate(_KEY_TOWARDS)):
                return keys.press("Enter")
            keys.press(key)
        raise AssertionError(f"The keyboard does not reach {button}.")


def mildest(commands):
    return next((each for move in MILD_MOVES for each in commands if each.endswith(f" {move}")), commands[0])
