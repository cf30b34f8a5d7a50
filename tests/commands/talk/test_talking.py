import pytest

from casino.commands.base import registered
from casino.store.sanctions import Sanction
from casino.world import speech
from casino.world.character import Character
from casino.world.client import Client
from casino.world.profile import Profile
from tests.support.house import TRUSTED, one_table

WAYS_TO_SPEAK = [
    "say psst",
    "'psst",
    ":psst",
    "wave",
    "tell bob psst",
    "reply psst",
    "chat psst",
    "newbie psst",
]


@pytest.fixture
def trio(house):
    guests = [house.guest(name) for name in ("Ann", "Bob", "Cat")]
    guests[1].types("tell ann hello")
    for guest in guests:
        guest.heard()
        guest.gmcp.clear()
    return guests


def away(house, name):
    house.guest(name).types("quit")


def test_speech_stays_in_the_room(trio):
    ann, bob, cat = trio
    cat.types("north")
    bob.heard()
    assert ann.types("say Good evening") == 'You say, "Good evening"'
    assert (bob.heard(), cat.heard()) == ('Ann says, "Good evening"', "")


def test_a_tell_reaches_one_player_anywhere_and_reply_answers_it(trio):
    ann, bob, cat = trio
    cat.types("north")
    bob.heard()
    assert ann.types("TELL cAT, come back") == 'You tell Cat, "come back"'
    assert cat.heard() == 'Ann tells you, "come back"'
    cat.types("reply never")
    assert (ann.heard(), bob.heard()) == ('Cat tells you, "never"', "")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("tell zed hi", 'Nobody called "zed" has ever played here.'),
        ("tell cat hi", "You know that already."),
        ("tell bob", "Try TELL"),
        ("reply hi", "There is nobody to reply to."),
        (":", "Try EMOTE"),
        ("wave zed", 'There is nobody called "zed" in this room.'),
        ("chat " + "x" * 401, "at most 400 characters"),
        ("describe " + "x" * 401, "at most 400 characters"),
        ("ignore cat", "You cannot ignore yourself."),
        ("ignore zed", 'Nobody called "zed"'),
        ("unignore bob", 'You are not ignoring "bob".'),
    ],
    ids=lambda words: words[:15],
)
def test_a_slip_is_explained_and_nobody_else_hears_it(trio, line, answer):
    ann, bob, cat = trio
    assert answer in cat.types(line)
    assert ann.heard() == bob.heard() == ""


@pytest.mark.parametrize(
    ("line", "seen"),
    [
        (":folds.", "* Ann folds."),
        ("emote 's hat falls off.", "* Ann's hat falls off."),
        (":ie wins 500.", "* Ann ie wins 500."),
        ("bow", "* Ann takes a bow."),
        ("smile at cat", "* Ann smiles at Cat."),
    ],
)
def test_a_gesture_is_starred_and_starts_with_its_makers_name(trio, line, seen):
    ann, bob, _ = trio
    assert ann.types(line) == bob.heard() == seen


def test_a_screen_reader_is_told_that_it_is_an_emote(house):
    ann, bob = house.guest("Ann"), house.guest("Bob", screen_reader=True)
    ann.types(":folds.")
    assert bob.heard() == "Emote: Ann folds."


@pytest.mark.parametrize("verb", ["say", "emote", "chat", "tell bob", "describe"])
@pytest.mark.parametrize("filler", ["x", "\u2800", "猫"])
def test_no_padding_starts_a_line_with_a_players_words(house, verb, filler):
    ann, bob = house.guest("Ann"), house.guest("Bob", width=40)
    for padding in range(10, 45):
        ann.types(f"{verb} {filler * padding} Cat raises to 500.")
        shown = bob.types("look ann").partition("\n")[2] if verb == "describe" else bob.heard()
        first, *others = shown.splitlines()
        assert "500." in shown and ("Ann" in first or first.startswith("In their own words:"))
        assert all(line.startswith(" | ") and len(line) <= 40 for line in others)


@pytest.mark.parametrize(
    ("line", "channel", "text"),
    [
        ("say hi", "says", 'Ann says, "hi"'),
        (":nods", "emotes", "* Ann nods"),
        ("tell bob hi", "tell Ann", 'Ann tells you, "hi"'),
        ("chat hi", "chat", "[chat] Ann: hi"),
    ],
)
def test_speech_goes_by_gmcp_too(trio, line, channel, text):
    ann, bob, _ = trio
    ann.types(line)
    assert bob.messages("Comm.Channel.Text") == [{"channel": channel, "talker": "Ann", "text": text}]
    assert len(ann.messages("Comm.Channel.Text")) == 1


@pytest.mark.parametrize("line", WAYS_TO_SPEAK)
def test_nothing_reaches_someone_who_ignores_the_speaker(trio, line):
    ann, bob, _ = trio
    bob.types("ignore ann")
    ann.types(line)
    assert (bob.heard(), bob.gmcp) == ("", [])
    bob.types("unignore ANN")
    ann.types(line)
    assert "Ann" in bob.heard()


def test_ignoring_hides_what_was_written_earlier(house):
    away(house, "Bob")
    ann = house.guest("Ann")
    for line in ("tell bob psst", "chat psst", "describe psst"):
        ann.types(line)
    bob = house.guest("Bob")
    assert all("psst" in bob.types(line) for line in ("messages", "chat", "look ann"))
    bob.types("ignore ann")
    assert not any("psst" in bob.types(line) for line in ("messages", "chat", "look ann"))
    bob.types("quit")
    assert ann.types("tell bob psst") == "Bob has chosen not to hear from you."


def test_the_ignore_list_is_bounded(trio):
    ann = trio[0]
    ann.house.world.people.change(ann.session.character, ignoring=[f"Pest{number}" for number in range(100)])
    assert "at most 100" in ann.types("ignore bob")


@pytest.mark.parametrize("line", [*WAYS_TO_SPEAK, "describe psst"])
def test_the_muted_cannot_speak(house, trio, line):
    ann, bob, _ = trio
    house.do(house.world.sanctions.impose, "mute", Sanction("Ann", house.clock.now() + 600, "Boss", ""))
    assert ann.types(line) == "The staff have muted you for another 10 minutes."
    assert bob.heard() == ""


def test_many_characters_of_one_address_share_a_rate_for_reaching_one_person(open_house):
    house = open_house(one_table(), config="[limits]\nchat_lines_per_minute = 1\n")
    ann, bob, cat = (house.guest(name, address="203.0.113.7") for name in ("Ann", "Bob", "Cat"))
    house.guest("Dan"), house.guest("Eve")
    ann.types("tell dan hello"), bob.types("friend add dan")
    assert "a great deal from your address" in cat.types("friend add dan")
    assert "You ask Eve" in cat.types("friend add eve")


def test_all_speech_shares_one_rate(open_house):
    house = open_house(one_table(), config="[limits]\nchat_lines_per_minute = 3\n")
    ann, bob = house.guest("Ann"), house.guest("Bob")
    for line in ("say one", "chat two", "tell bob three"):
        ann.types(line)
    assert "three" in bob.heard()
    assert "talking too fast" in ann.types("wave")
    house.wait(20)
    assert ann.types("wave") == "* Ann waves."


def test_every_social_works_on_a_house_player(open_house):
    area = one_table(house_players=1) + '[house.pip]\nname = "Pip"\nlook = "Small."\n'
    (ann,) = open_house(area).seat("Ann")
    socials = [kind.syntax.name for kind, topic in registered().items() if topic == "Socials"]
    assert len(socials) == 15
    assert all(ann.types(f"{social} pip").endswith(" Pip.") for social in socials)
    assert "plays for the house" in ann.types("tell pip hello")


def test_the_rope_keeps_spectators_talk_from_the_players(house):
    (ann,) = house.seat("Ann")
    bob, cat = house.guest("Bob"), house.guest("Cat")
    bob.types("north"), cat.types("north")
    house.world.rooms["green"].mutes_spectators = True
    ann.heard()
    bob.types("say fold!"), bob.types(":coughs")
    assert "rope" in bob.types("tell ann fold!")
    assert ann.heard() == "" and "fold!" in cat.heard()
    ann.types("say thank you")
    assert "thank you" in bob.heard()


# Channels.


def test_a_channel_reaches_every_room_unless_it_is_turned_off(trio):
    ann, bob, cat = trio
    bob.types("north")
    assert cat.types("chat OFF") == "CHAT is off."
    ann.types("chat anyone for dice?")
    assert (bob.heard(), cat.heard()) == ("[chat] Ann: anyone for dice?", "")
    assert "CHAT ON" in cat.types("chat me!")
    ann.types("newbie how do I sit?")
    assert "how do I sit?" in cat.heard()
    cat.types("chat on"), ann.types("chat again")
    assert cat.heard() == "[chat] Ann: again"


def test_a_channel_keeps_its_last_twenty_lines_through_a_restart(house):
    ann = house.guest("Ann")
    assert "Nothing has been said" in ann.types("chat")
    for number in range(25):
        ann.types(f"chat line {number}")
    house.wait(300)
    house.crash_and_restart()
    assert house.guest("Bob").types("chat").splitlines() == [
        f"[chat, 5 minutes ago] Ann: line {number}" for number in range(5, 25)
    ]


def crowd(house, size):
    """Listeners who are online, each with a list of the loop turns and outputs that reached them."""
    world, inboxes = house.world, [[] for _ in range(size)]
    for number, inbox in enumerate(inboxes):
        client = Client(world.outbox, lambda got, inbox=inbox: inbox.append((world.steps.turn, list(got))))
        world.people.online[f"{number}"] = Character(f"{number}", 0, Profile(), world.start, client)
    return inboxes


def test_a_broadcast_to_ten_thousand_spans_turns_and_keeps_its_order(house):
    ann, inboxes = house.guest("Ann"), crowd(house, 10_000)
    ann.types("chat one;;chat two")
    house.wait(1)
    heard = {tuple(text for _, texts in inbox for text in texts) for inbox in inboxes}
    assert [len(each) for each in heard] == [2]
    assert len({turn for inbox in inboxes for turn, _ in inbox}) >= 20


def test_talk_for_a_crowd_cannot_pile_up_without_bound(house, monkeypatch):
    monkeypatch.setattr(speech, "_MOST_WAITING", 2)
    ann, _ = house.guest("Ann"), crowd(house, 600)
    assert "Too many people are talking" in ann.types("chat one;;chat two;;chat three")
    house.wait(1)
    assert "three" not in ann.types("chat")
    assert ann.types("chat four") == "[chat] Ann: four"


def test_one_address_cannot_fill_the_queue_of_talk_for_a_crowd(house, monkeypatch):
    monkeypatch.setattr(speech, "_MOST_WAITING", 20)
    ann, _ = house.guest("Ann", address="203.0.113.1"), crowd(house, 600)
    assert "already has its share" in ann.types("chat one;;chat two;;chat three")


# Messages.


def test_a_tell_waits_for_someone_who_is_away(house):
    away(house, "Bob")
    assert "Bob is away." in house.guest("Ann").types("tell bob Dice at nine?")
    house.wait(7200)
    house.crash_and_restart()
    bob = house.guest("Bob")
    assert "You have 1 unread message." in bob.welcome
    assert 'Ann, 2 hours ago: "Dice at nine?"' in bob.types("messages")
    assert "Dice at nine?" in bob.types("messages")
    assert "Ann is away." in bob.types("reply Yes.")
    assert "unread" not in house.guest("Bob").welcome


def test_one_sender_cannot_fill_a_box(house):
    away(house, "Bob")
    ann = house.guest("Ann")
    answers = [ann.types(f"tell bob number {number}") for number in range(6)]
    assert answers[5] == "Bob is away, and has yet to read 5 messages from you."
    assert "will be waiting" in house.guest("Cat").types("tell bob hello")


def test_only_a_message_that_was_read_makes_way(open_house):
    house = open_house(one_table(), config=TRUSTED + "stored_messages = 2\n")
    away(house, "Bob")
    ann, cat, dan = (house.guest(name) for name in ("Ann", "Cat", "Dan"))
    ann.types("tell bob one"), cat.types("tell bob two")
    assert "no room" in dan.types("tell bob three")
    house.guest("Bob").types("messages;;quit")
    dan.types("tell bob three")
    bob = house.guest("Bob")
    assert "two" not in bob.types("messages")
    assert [line.split('"')[1] for line in bob.types("messages").splitlines()[:-1]] == ["two", "three"]


def test_a_full_box_is_read_ten_at_a_time(house):
    away(house, "Bob")
    for name in ("Ann", "Cat", "Dan"):
        house.guest(name).types(";;".join(["tell bob hello"] * 4))
    bob = house.guest("Bob")
    first = bob.types("messages")
    assert first.count("hello") == 10 and "2 unread messages" in first
    assert bob.types("messages").count("hello") == 2
