"""Every panel and form that the menu reaches, on a small phone and by keyboard."""

from pathlib import Path

from tests.browser.sight import load_axe, needs_axe, violations
from tests.browser.test_panels import follows, server  # noqa: F401

pytestmark = needs_axe

# On its side and upright, each with and without a keyboard.
_SIZES = ((640, 360), (640, 180), (360, 340), (360, 640))


def equip(page):
    load_axe(page)
    page.evaluate(Path(__file__).with_name("walk.js").read_text())


def resized(page):
    for width, height in _SIZES:
        page.set_viewport_size({"width": width, "height": height})
        yield width


def test_the_door_and_a_room_fit_and_pass_axe(visit):
    ann = visit(screen="phone")
    equip(ann.page)
    for arrive in (ann.page.get_by_label("I am new").check, ann.registers, lambda: follows(ann, "Menu")):
        arrive()
        for width in resized(ann.page):
            assert ann.page.evaluate("walker.tooSmall(document.body)") == []
            assert ann.page.evaluate("document.documentElement.scrollWidth") <= width
        assert violations(ann.page) == []


def test_every_panel_and_form_fits_passes_axe_and_keeps_the_focus(visit, bob):
    ann = visit(screen="phone").registers()
    page = ann.page
    for line in (f"tell {ann.name} {'hello' * 30}", "chat hello", f"friend add {ann.name}"):
        bob.ask(line)
    for line in ("club create Owls", "tournament create holdem", "goto windfall", "buy monocle", "gold"):
        ann.types(line)
    ann.reads("300 gold in your purse")
    follows(ann, "Menu")
    ann.button("Log out").wait_for()
    equip(page)
    page.evaluate("walker.walk()")

    keys = page.evaluate("walker.keys()")
    assert {"LINK", "WARES", "MAP", "CLUB MEMBERS", "form TOURNAMENT CREATE chess", "form GIVE"} <= {*keys}
    assert page.evaluate("walker.lostFocus") == []
    for _ in resized(page):
        assert page.evaluate("walker.faults()") == []
    assert page.evaluate("walker.violations()") == []

    # A seat takes room for its buttons.
    for line in ("table create holdem", "buyin 200"):
        ann.types(line)
    ann.button("Sit out").wait_for()
    follows(ann, "Menu")
    for _ in resized(page):
        assert page.evaluate("walker.faults()") == []
