"""What a MUD client does by itself: logging in, choosing modules, and asking what the server is."""

import pytest

from casino.config.schema import Network, load_config
from casino.config.toml_files import BadFiles
from casino.session.public_address import Ports, web_url
from casino.text.output import Signal
from tests.support.house import PASSWORD, Guest, one_table
from tests.tables.playing import await_turn, calls, folds, play_hand


def sends(guest, name, data):
    guest.session.receive(("gmcp", name, data))
    guest.house.settle()


def sounds(guest):
    return [each["name"] for each in guest.messages("Client.Media.Play")]


@pytest.mark.parametrize(
    "lines",
    [
        "Ann|open sesame",
        "|ann |open sesame||",
        "Ann open sesame",
        "connect Ann|open sesame",
        "co Ann open sesame",
        "LOGIN ann open sesame",
        'connect "Ann" open sesame',
        'connect "Ann" "open sesame"',
        'create "Bob" "open sesame"|quit',
        "cr Bob open sesame",
    ],
)
def test_the_lines_that_clients_log_in_with_work(house, lines):
    house.guest("Ann").drops()
    guest = Guest(house)
    for line in lines.split("|"):
        guest.session.receive(line)
    house.settle()
    assert "Your purse holds" in guest.heard()
    house.guest(guest.session.character.name)  # whose password has no quotes in it


def test_char_login_logs_in_after_a_wrong_password(house):
    house.guest("Ann").drops()
    guest = Guest(house)
    sends(guest, "Core.Supports.Set", ["Char 1"])
    assert guest.messages("Char.Login.Default") == []
    sends(guest, "Core.Supports.Add", ["Char.Login 1"])
    assert guest.messages("Char.Login.Default") == [{"type": ["password-credentials"]}]
    for account, password in (
        ("Nobody", PASSWORD),
        ("Ann", "not this"),
        (" ann", PASSWORD),
        ("Ann", "again"),
    ):
        sends(guest, "Char.Login.Credentials", {"account": account, "password": password})
    unknown, wrong, right = guest.messages("Char.Login.Result")
    assert not unknown["success"] and "no character of that name" in unknown["message"]
    assert not wrong["success"] and "wrong password" in wrong["message"]
    assert right == {"success": True}
    assert guest.prompts == ["Name: "] * 3 + ["Purse 1,000> "]


@pytest.mark.parametrize(
    "data", [{}, None, {"account": "Ann", "password": ""}, {"account": 1, "password": []}]
)
def test_char_login_without_credentials_leaves_the_text_login_as_it_was(house, data):
    guest = Guest(house)
    guest.types("Ann")
    sends(guest, "Char.Login.Credentials", data)
    guest.types(PASSWORD)
    assert "Welcome, Ann" in guest.types(PASSWORD)
    assert guest.messages("Char.Login.Result") == []


def test_only_mudlet_is_offered_the_package(house):
    guest = Guest(house)
    for hello in ({"client": "TinTin++"}, [], {}, {"client": "Mudlet", "version": "4.19.1"}):
        sends(guest, "Core.Hello", hello)
    (offer,) = guest.messages("Client.GUI")
    assert offer["url"] == "http://127.0.0.1:4001/LostLuck.mpackage"


@pytest.mark.parametrize(
    ("network", "ports", "url"),
    [
        (Network(), Ports({"web": 81}), "http://[::1]:81"),
        (Network(public_host="casino.example"), Ports({"web": 81}, "https"), "https://casino.example:81"),
        (Network(web_url="https://casino.example/play/"), Ports({"web": 81}), "https://casino.example/play"),
        (
            Network(web_origins=("https://a.example",), web_proxies=("::1",)),
            Ports({"web": 81}),
            "https://a.example",
        ),
        (Network(web_url="https://casino.example"), Ports({"telnet": 80}), ""),
    ],
)
def test_a_url_names_the_public_address_or_else_the_one_that_was_reached(network, ports, url):
    assert web_url(network, ports, "::1") == url


@pytest.mark.parametrize(
    ("table", "key", "value"),
    [
        ("network", "public_host", "casino.example:4000"),
        ("network", "web_url", "casino.example"),
        ("listing", "contact", r"a\nb"),
    ],
)
def test_a_public_detail_that_clients_could_not_use_is_refused(tmp_path, table, key, value):
    (tmp_path / "config.toml").write_text(f'[{table}]\n{key} = "{value}"')
    with pytest.raises(BadFiles, match=key):
        load_config(tmp_path / "config.toml")


def test_mssp_is_answered_in_text_from_the_config(open_house):
    about = "Cards and dice. " * 9 + "Come in."
    config = (
        f'[network]\npublic_host = "casino.example"\n[listing]\nminimum_age = 18\ndescription = "{about}"'
    )
    guest = Guest(open_house(one_table(), config), width=40)
    blank, first, *rows, last = guest.types("MSSP-REQUEST").split("\n")
    assert (blank, first, last) == ("", "MSSP-REPLY-START", "MSSP-REPLY-END")
    variables = dict(row.split("\t") for row in rows)
    expected = {"PLAYERS": "0", "HOSTNAME": "casino.example", "PORT": "4000", "MINIMUM AGE": "18"}
    assert (expected | {"DESCRIPTION": about}).items() <= variables.items()
    assert not {"CONTACT", "SSL"} & variables.keys()
    assert guest.screen.width == 40


def test_a_goodbye_says_why(house):
    ann = house.guest("Ann")
    house.guest("Ann")
    assert "logged in from somewhere else" in ann.last("Core.Goodbye")


@pytest.mark.parametrize(
    ("verb", "modules", "left"),
    [
        ("Remove", ["Room"], {"Comm.Channel.Text"}),
        ("Remove", ["comm.channel", "Room.Players"], {"Room.AddPlayer", "Room.Info"}),
        ("Set", ["Room 0", "Comm 0"], set()),
        ("Set", [], {"Comm.Channel.Text", "Room.AddPlayer", "Room.Info", "Room.Players"}),
    ],
)
def test_a_module_can_be_turned_off_and_on_again(house, verb, modules, left):
    ann = house.guest("Ann")
    sends(ann, f"Core.Supports.{verb}", modules)
    ann.gmcp.clear()
    bob = house.guest("Bob")
    bob.types("say hello;;tell Ann hello")
    ann.types("north")
    assert {name for name, _ in ann.gmcp if not name.startswith("Casino")} == left
    sends(ann, "Core.Supports.Add", ["Room 1"])
    assert ann.last("Room.Info")["id"] == "green"


def test_the_bell_rings_once_a_turn_for_whoever_asks(house):
    guests = house.seat("Ann", "Bob")
    for guest in guests:
        guest.types("config bell on")
    play_hand(house, guests, folds)
    for guest in guests:
        guest.signals.clear()
    first = await_turn(house, guests)
    (second,) = set(guests) - {first}
    second.types("config bell off")
    for line in ("raise 1", "look", "call"):
        first.types(line)
    assert second.is_due
    assert [guest.signals.count(Signal.BELL) for guest in (first, second)] == [1, 0]


def test_sounds_go_to_a_client_that_lists_them_until_they_are_turned_off(house):
    guests = ann, bob, cat = house.seat("Ann", "Bob", "Cat")
    for guest in (ann, bob):
        sends(guest, "Core.Supports.Add", ["Client.Media 1"])
    assert ann.last("Client.Media.Default") == {"url": "http://127.0.0.1:4001/sounds/"}
    bob.types("config sound off")
    results = [play_hand(house, guests, calls) for _ in range(8)]
    assert set(sounds(ann)) == {"deal.wav", "turn.wav", "win.wav"}
    assert sounds(ann).count("win.wav") == sum(result["net"].get("Ann", 0) > 0 for result in results)
    assert sounds(bob) == sounds(cat) == []
