import asyncio
import contextlib
import gzip
import http.client
import json
import mimetypes
from pathlib import Path

import aiohttp
import pytest

from casino.gateway.origins import Origins
from casino.gateway.web import connection as websocket
from casino.link.browser import text_items
from casino.link.protocol import Capabilities
from casino.text.blocks import grid, picture
from casino.text.output import Gmcp, Prompt, Signal
from casino.text.styled import Text, gold, lines, terminal
from casino.world.speech import spoken
from tests.gateway.house import eventually
from tests.support.telnet import TelnetClient


class Page:
    """A blocking WebSocket client, which reads only when asked to."""

    def __init__(self, url, stack, source="127.0.0.1", **options):
        self.run = stack.enter_context(asyncio.Runner()).run
        self.socket = self.run(self._connect(url, stack, source, options))

    async def _connect(self, url, stack, source, options):
        session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(local_addr=(source, 0)))
        stack.callback(lambda: self.run(session.close()))
        return await session.ws_connect(url, **options)

    def receive(self):
        return self.run(self.socket.receive(timeout=10))

    def read(self):
        return self.receive().json()

    def send(self, **fields):
        self.run(self.socket.send_json(fields))

    def ask(self, **fields):
        self.send(**fields)
        return self.read()


@pytest.fixture
def browse(house):
    with contextlib.ExitStack() as stack:
        yield lambda scheme="http", **options: Page(
            f"{scheme}://127.0.0.1:{house.port('web')}/ws", stack, **options
        )


@pytest.fixture
def page(browse):
    page = browse(compress=15)
    assert page.ask(width=0) == answer("Welcome.")
    return page


def answer(words):
    return [["text", [[["plain", words]]]], ["prompt", [["plain", "> "]]]]


def fetch(house, path, method="GET", **headers):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", house.port("web"), timeout=10)) as client:
        client.request(method, path, headers=headers)
        response = client.getresponse()
        return response.status, response.headers, response.read()


def test_each_file_has_its_type_whatever_the_machine_calls_it(house, monkeypatch):
    mimetypes.init()
    right = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
    for suffix in right:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    house.open()
    for path in house.site.settings.page:
        headers = fetch(house, path)[1]
        assert headers.get_content_type() == right[Path(path).suffix]


def test_a_browser_may_keep_every_file_but_the_index(house):
    house.open()
    kept = {path: fetch(house, path)[1]["Cache-Control"] for path in house.site.settings.page}
    assert kept.pop("/index.html") == "no-cache"
    assert set(kept.values()) == {"max-age=31536000, immutable"}


@pytest.mark.parametrize(("accepted", "used"), [("br, gzip", "gzip"), ("identity", None), ("gzip;q=0", None)])
def test_a_file_is_compressed_only_for_those_who_ask(house, accepted, used):
    _, headers, body = fetch(house, "/", **{"Accept-Encoding": accepted})
    assert (headers["Content-Encoding"], headers["Vary"]) == (used, "Accept-Encoding")
    assert (gzip.decompress(body) if used else body) == house.site.settings.page["/index.html"]


def test_the_page_is_served_under_a_strict_policy(house):
    status, headers, body = fetch(house, "/")
    assert (status, headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert b"<title>" in body
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("GET", "/../web.py", 404), ("GET", "/%2e%2e/web.py", 404), ("POST", "/", 405), ("GET", "/ws", 400)],
)
def test_nothing_else_is_served(house, method, path, status):
    assert fetch(house, path, method)[0] == status


def test_a_name_that_is_not_listed_is_told_which_key_would_list_it(house):
    house.open(web_origins=("http://casino.example",))
    assert fetch(house, "/", Host="casino.example")[0] == 200
    status, _, body = fetch(house, "/", Host="other.example")
    assert status == 403
    assert b"network.web_origins" in body


def test_a_malformed_request_is_refused_and_leaves_no_traceback(house, caplog):
    with TelnetClient(house.port("web")) as client:
        client.write(b"GET / HTTP/1.1\r\nBad Header\r\n\r\n")
        assert " 400 " in client.read_to_end()
    assert caplog.text == ""


def test_a_request_that_never_ends_is_given_up(house, monkeypatch):
    monkeypatch.setattr(websocket, "REQUEST_SECONDS", 0.05)
    with TelnetClient(house.port("web")) as client:
        client.write(b"GET / HTTP/1.1\r\n")
        assert client.read_to_end() == ""


@pytest.mark.parametrize(
    ("scheme", "origin", "host", "allowed"),
    [
        ("http", "http://127.0.0.1:4001", "127.0.0.1:4001", True),
        ("http", "http://localhost:4001", "localhost:4001", True),
        ("http", "http://[::1]:4001", "[::1]:4001", True),
        ("http", "https://listed.example", "127.0.0.1:4001", True),
        ("https", "https://casino.example:4001", "casino.example:4001", True),
        ("http", "http://rebound.example:4001", "rebound.example:4001", False),
        ("http", "http://127.0.0.1:8080", "127.0.0.1:4001", False),
        ("http", "http://listed.example", "127.0.0.1:4001", False),
        ("https", "https://other.example", "casino.example", False),
        ("http", "null", "127.0.0.1:4001", False),
        ("http", "http://[", "[", False),
    ],
)
def test_only_our_own_page_and_listed_ones_may_connect(scheme, origin, host, allowed):
    assert Origins(["https://Listed.example:443/"], scheme).allow(origin, host) == allowed


def test_the_socket_checks_the_origin(house, browse):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        browse(origin="http://other.example")
    assert house.visitors == []
    assert browse(origin=f"http://127.0.0.1:{house.port('web')}").read() == answer("Welcome.")


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        ((), "203.0.113.9", "127.0.0.1"),
        (("127.0.0.1",), "198.51.100.1, 203.0.113.9", "203.0.113.9"),
        (("127.0.0.1", "192.0.2.0/24"), "203.0.113.9, 192.0.2.5", "203.0.113.9"),
        (("127.0.0.1",), "nonsense", "127.0.0.1"),
    ],
)
def test_only_a_listed_proxy_is_believed_about_an_address(house, browse, proxies, forwarded, address):
    house.open(web_proxies=proxies)
    browse(headers={"X-Forwarded-For": forwarded}).ask(width=80)
    assert house.visitor.link.address == address


def test_a_certificate_turns_on_https(house, browse, certificate, trusting):
    house.open(**certificate)
    assert house.site.settings.web_scheme == "https"
    assert browse(scheme="https", ssl=trusting).ask(width=80) == answer("Welcome.")


def test_the_page_describes_itself_before_the_banner(house, browse, monkeypatch):
    monkeypatch.setattr(websocket, "BANNER_SECONDS", 60)
    browse().ask(screen_reader=True, width=44)
    assert house.visitor.known_at_banner == Capabilities(utf8=True, screen_reader=True, width=44, gmcp=True)


def test_lines_and_gmcp_reach_the_session(house, page):
    page.send(gmcp="Core.Supports.Set", data=["Casino 1"])
    assert page.ask(line="say <b>я</b>") == answer("[say <b>я</b>]")
    assert page.ask(line="x" * 3000) == answer("Too long.")
    assert house.visitor.messages == [("Core.Supports.Set", ["Casino 1"])]


@pytest.mark.parametrize("message", ["look", "[]", '{"line": 5}', '{"width": "wide"}', '{"line": "\\ud800"}'])
def test_a_malformed_message_is_told_what_would_work(page, message):
    page.run(page.socket.send_str(message))
    [(kind, words)] = page.read()
    assert kind == "error"
    assert '{"line": "..."}' in words
    assert page.ask(line="look") == answer("[look]")


def test_one_write_is_one_array(house, page):
    text = lines(Text("You ", "win ", gold(5)), "", "Again?")
    house.tell(terminal(colour=True), text, Gmcp("A.B", [1]), Signal.HIDE_TYPING, Prompt(Text(gold(7))))
    assert page.read() == [
        ["text", [[["plain", "You win "], ["gold", "5"]], [], [["plain", "Again?"]]]],
        ["gmcp", "A.B", [1]],
        ["hide_typing", True],
        ["prompt", [["gold", "7"]]],
    ]


def test_messages_of_every_size_arrive_whole(house, page):
    for size in (98, 99, 100, 65508, 65509, 65510):
        house.tell(Text("x" * size))
        assert page.read() == answer("x" * size)[:1]


def test_pictures_and_tables_are_told_apart_from_prose_which_is_left_unwrapped():
    long = "Two  spaces in a sentence that is longer than the screen."
    text = lines(Text(long, picture(lambda _: "+-+\n|A|")), "Next:", grid(["Name", "Gold"], [["Ann", "5"]]))
    items = json.loads(b"[%b]" % text_items(text, terminal(width=20)))
    assert [(kind, [line[0][1] for line in block]) for kind, block in items] == [
        ("text", [long]),
        ("art", ["+-+", "|A|"]),
        ("text", ["Next:"]),
        ("art", ["  Name  Gold", "  Ann   5"]),
    ]


def test_compression_is_declined(page):
    assert page.socket.compress == 0


def test_a_message_past_the_limit_closes_the_socket(house, page):
    page.send(line="x" * 17000)
    assert page.receive().data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    assert house.visitor.lines == []


def test_closing_says_its_last_words_and_then_closes_normally(house, page):
    house.tell(Text("Goodbye."), Signal.CLOSE, Text("Too late."))
    assert page.read() == answer("Goodbye.")[:1]
    assert page.receive().data == aiohttp.WSCloseCode.OK


def test_a_page_that_stops_reading_is_dropped(house, page):
    assert house.call(house.flood, 20_000_000) == 0
    eventually(lambda: house.visitor.closings)


def test_a_page_that_stops_answering_pings_is_dropped(house, browse):
    house.open(keepalive_seconds=0.1)
    browse()
    eventually(lambda: house.visitors and house.visitor.closings)


def test_nothing_is_read_from_a_page_while_the_session_has_paused(house, page):
    house.call(house.visitor.link.hold, True)
    page.send(line="look")
    page.run(asyncio.sleep(0.05))
    assert house.visitor.lines == []
    house.call(house.visitor.link.hold, False)
    assert page.read() == answer("[look]")


def test_speech_is_prose_however_it_is_wrapped():
    items = text_items(spoken("Ann says, ", words="well " * 20), terminal(colour=True, width=40))
    assert [kind for kind, _ in json.loads(b"[%b]" % items)] == ["text"]
