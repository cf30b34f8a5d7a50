"""Aliases, the separator, paging and CONFIG."""

import pytest

from tests.support.house import TRUSTED, one_table


@pytest.fixture
def house(open_house):
    return open_house(one_table(), config=TRUSTED + "aliases = 3\n")


@pytest.fixture
def ann(house):
    return house.guest("Ann", width=80, height=12)


def said(*words):
    return "\n".join(f'You say, "{each}"' for each in words)


def test_an_alias_takes_what_follows_it_and_outlives_a_restart(house, ann):
    ann.types("ALIAS Hi say Hello,")
    house.crash_and_restart()
    ann = house.guest("Ann")
    assert ann.types("  hI   Bob") == said("Hello, Bob")
    assert ann.types("alias") == "hi: say Hello,"
    ann.types("unalias HI")
    assert ann.types("aliases") == "You have no aliases."


@pytest.mark.parametrize("making", ["alias", "ALIASES", "ali", "alias  ", "gold;; alias"])
def test_an_alias_may_hold_several_commands(ann, making):
    assert "You say" not in ann.types(f"{making} two say one;;say two")
    assert ann.types("two more") == said("one", "two more")


def test_an_alias_cannot_call_itself(ann):
    ann.types("alias loop loop;;loop")
    assert 'There is no command "loop"' in ann.types("loop")
    ann.types("alias say say so")
    assert ann.types("say it") == said("so it")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("alias n say north", "N must keep its own meaning"),
        ("alias unalias look", "UNALIAS must keep its own meaning"),
        ("alias y fold", "Y must keep its own meaning"),
        ("alias a-b look", "up to 20 letters and digits"),
        (f"alias {'x' * 21} look", "up to 20 letters and digits"),
        (f"alias x say {'y' * 197}", "at most 200 characters"),
        ("unalias x", 'You have no alias "x"'),
        ("alias x", "You have no such alias"),
    ],
    ids=lambda words: words[:15],
)
def test_a_bad_alias_is_explained(ann, line, answer):
    assert answer in ann.types(line)
    assert ann.types("alias") == "You have no aliases."


def test_aliases_are_bounded_but_may_be_replaced(ann):
    for name in ("aa", "bb", "cc"):
        ann.types(f"alias {name} look")
    assert "at most 3 aliases" in ann.types("alias dd look")
    assert ann.types("alias aa gold") == "aa now means: gold"


def test_a_line_of_commands_runs_in_order_under_one_prompt(ann):
    prompts = len(ann.prompts)
    assert (
        ann.types("say a ;; say b;c;;gold;; ;;") == said("a", "b;c") + "\nYou have 1,000 gold in your purse."
    )
    assert ann.types(";;") == ""
    assert len(ann.prompts) == prompts + 2


def test_a_refusal_drops_the_rest_of_the_line(ann):
    assert "You say" not in ann.types("west;;say made it")
    assert ann.types("say next") == said("next")


def test_a_line_may_become_twenty_commands_and_no_more(ann):
    assert ann.types(";;".join(["say a"] * 20)) == said(*"a" * 20)
    ann.types("alias ten " + ";;".join(["say a"] * 10))
    assert ann.types("ten;;ten;;gold") == "One line may hold at most 20 commands. None of them was run."


def test_the_separator_can_be_changed_or_turned_off(ann):
    ann.types("config separator |")
    assert ann.types("say a;;b|say c") == said("a;;b", "c")
    assert ann.types("conf separator ||") == "SEPARATOR is ||."
    assert ann.types("config prompt on||say d").endswith(said("d"))
    ann.types("config separator off")
    assert ann.types("say a||b") == said("a||b")


@pytest.mark.parametrize(("setting", "length"), [("7", 7), ("auto", 10)])
def test_pages_add_up_to_the_whole_answer(ann, setting, length):
    whole = ann.types("help holdem")
    ann.types(f"config pagelength {setting}")
    shown = ann.types("help holdem").split("\n")
    assert len(shown) == length + 1
    while shown[-1].endswith("to go: type MORE]"):
        ann.types("gold")
        shown[-1:] = ann.types("more").split("\n")
    assert "\n".join(shown) == whole
    assert ann.types("more") == "There is no more to read."


def test_settings_override_the_client_and_outlive_a_restart(house, ann):
    for line in ("color off", "UTF-8 on", "screen reader yes", "width 40", "prompt off"):
        ann.types(f"config {line}")
    house.crash_and_restart()
    ann = house.guest("Ann", width=100)
    screen = ann.screen
    assert (screen.colour, screen.utf8, screen.screen_reader, screen.width) == (False, True, True, 40)
    assert ann.prompts[-1] == ""
    assert ann.types("config screenwidth auto") == "SCREENWIDTH is auto (100)."
    assert ann.screen.width == 100


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("colour purple", "ON or OFF"),
        ("prompt auto", "ON or OFF"),
        ("colur on", "Did you mean COLOUR?"),
        ("screenwidth 19", "from 20 to 250"),
        ("screenwidth 251", "from 20 to 250"),
        ("screenwidth -1", "not a whole number"),
        ("pagelength 4", "from 5 to 200"),
        ("pagelength " + "9" * 30, "not a whole number"),
        ("separator and", "one to three marks"),
        ("separator ;;;;", "one to three marks"),
        ("separator :", "Commands need these"),
        ("separator -", "Commands need these"),
    ],
)
def test_a_bad_setting_is_explained_and_changes_nothing(ann, line, answer):
    before = ann.types("config")
    assert answer in " ".join(ann.types(f"config {line}").split())
    assert ann.types("config") == before


@pytest.mark.parametrize(
    "words",
    ["nice one ;;) see you", ";;)", "so sad ;;", "a ;; ;; b", "well;;i think so", "a;;b;;c", "oh" + ";" * 99],
)
@pytest.mark.parametrize("verb", ["say ", "'", ":", "chat ", "ooc ", "tell bob ", "t "])
def test_in_speech_a_separator_that_no_command_follows_is_text(open_house, verb, words):
    house = open_house(one_table())
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types("alias t tell bob")
    assert "You have 1,000 gold" in ann.types(f"{verb}{words} ;; gold")
    assert bob.heard().rstrip('"').endswith(words)


@pytest.mark.parametrize("following", ["n", "north", "inv", "eq", "g", "fold", "'hi", "say hi"])
def test_in_speech_a_separator_that_any_command_follows_parts_them(ann, following):
    ann.types("alias g gold")
    assert ann.types(f"say one ;; {following}").startswith(said("one") + "\n")


def test_a_separator_after_a_backslash_is_always_text(ann):
    assert ann.types(r"say type north\;;look") == said("type north;;look")
    ann.types(r"alias tip say try\;;look;;say so")
    assert ann.types("tip") == said("try;;look", "so")
    ann.types("config separator |")
    assert ann.types(r"say a\|look|say b") == said("a|look", "b")


def test_the_tail_of_a_tell_is_not_said_aloud_by_chance(open_house):
    house = open_house(one_table())
    ann, bob, cat = map(house.guest, ("Ann", "Bob", "Cat"))
    assert ann.types("tell Bob sorry ;; chat is rude") == 'You tell Bob, "sorry ;; chat is rude"'
    assert "sorry ;; chat is rude" in bob.heard() and "rude" not in cat.heard()
    ann.types("tell Bob sorry;;chat hello")
    assert cat.heard() == "[chat] Ann: hello"
