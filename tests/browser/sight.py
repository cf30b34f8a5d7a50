"""Whether a table can be seen and used: by axe-core, and by measuring it on small screens."""

from pathlib import Path

import pytest

_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

needs_axe = pytest.mark.skipif(not _AXE.exists(), reason="`npm ci` installs axe-core.")

DESKTOP, PHONE = (1024, 600), (360, 640)
# A phone upright and on its side, and each with an on-screen keyboard up.
PHONES = (PHONE, (640, 360), (360, 340), (640, 170))

# The board's squares are as large as the screen allows.
_TOO_SMALL = """() => [...document.querySelectorAll("#inside *")].filter((each) => {
    const hasWords = [...each.childNodes].some((node) => node.data?.trim());
    const isTarget = each.matches("button:not(.square), input, summary");
    const style = getComputedStyle(each);
    if (each.matches(".mine .card text:is(.index, .face, .suit)") && style.display !== "none")
        return parseFloat(style.fontSize) * Math.abs(each.getScreenCTM().a) < 12;
    return each.offsetWidth > 1 && (
        (hasWords && parseFloat(style.fontSize) < 12) ||
        (isTarget && Math.min(each.offsetWidth, each.offsetHeight) < 44));
}).map((each) => each.outerHTML)"""

_VIOLATIONS = """() => axe.run({ resultTypes: ["violations"] })
    .then(({ violations }) => violations.map(({ id, nodes }) => [id, nodes[0].html]))"""

_OUT_OF_SIGHT = """(selector) => new Promise((resolve) => {
    const watcher = new IntersectionObserver((entries) => {
        watcher.disconnect();
        resolve(entries.filter((each) => each.intersectionRatio < 0.95).map((each) => each.target.outerHTML));
    });
    for (const each of document.querySelectorAll(`${selector}, #line`)) watcher.observe(each);
})"""


def resize(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


def load_axe(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text())


def violations(page):
    load_axe(page)
    return page.evaluate(_VIOLATIONS)


def too_small(page):
    return page.evaluate(_TOO_SMALL)


def assert_in_sight(page, needed):
    """On every screen; and on phones, nothing is too small. It leaves the page upright on a phone."""
    assert page.locator(needed).count()
    for size in (DESKTOP, *reversed(PHONES)):
        resize(page, size)
        assert page.evaluate(_OUT_OF_SIGHT, needed) == [], size
        assert size == DESKTOP or too_small(page) == [], size
