import pytest

from casino.commands.base import WorldCommand, is_for_staff, registered
from casino.commands.goods.giving import Give
from casino.commands.table.history import Export
from casino.text.actions import action
from casino.text.grammar import Grammar


@pytest.fixture
def house(open_house):
    return open_house()


@pytest.fixture
def ann(house):
    return house.guest("Ann")


def opens(guest, line):
    """The panel, or None if it is refused."""
    guest.gmcp.clear()
    guest.heard()
    guest.session.receive(("gmcp", "Casino.Panel", line))
    guest.house.settle()
    return next(iter(guest.messages("Casino.Panel")), None)


def actions_in(shape):
    if isinstance(shape, dict) and "command" in shape:
        yield shape
    elif isinstance(shape, dict | list):
        for each in shape.values() if isinstance(shape, dict) else shape:
            yield from actions_in(each)


def filled_in(action):
    """The line that its form sends, with something in each field that must be filled."""
    words = [action["command"]]
    for field in action["fields"]:
        sample = field["choices"][0][0] if field["choices"] else "7" if field["kind"] == "number" else "bob"
        if value := field["value"] or (field["required"] and sample):
            words += field["before"], value
    return " ".join(filter(None, words))


def test_a_commands_answer_becomes_a_panel_in_place_of_text_and_a_prompt(ann):
    ann.types("config pagelength 5")
    prompts = len(ann.prompts)
    table = next(block for block in opens(ann, "config")["blocks"] if block["kind"] == "table")
    assert table["headings"][:2] == ["Setting", "Now"] and len(table["rows"]) > 5
    assert ann.heard() == "" and len(ann.prompts) == prompts


@pytest.mark.parametrize("line", ["", "/nothing", "shutdown", "x" * 5000])
def test_a_request_that_cannot_be_met_is_refused_in_words(ann, line):
    assert opens(ann, line) is None and ann.heard()


def test_a_panel_leaves_an_open_question_standing(house, ann):
    house.guest("Bob")
    assert "type YES" in ann.types(f"give {ann.purse} to bob")
    assert opens(ann, "who")
    ann.types("yes")
    assert ann.purse == 0


def test_a_form_asks_for_what_the_declaration_leaves_open():
    gift, name = action(Give, name="Bob").fields
    assert (gift.kind, gift.required, name.kind, name.before, name.value) == (
        "text",
        True,
        "fixed",
        "TO",
        "Bob",
    )
    assert action(Export, hand=12).command == "HISTORY 12 PHH"


def test_every_command_of_ordinary_play_can_be_reached_by_clicking(ann):
    kinds = {kind for kind in registered() if issubclass(kind, WorldCommand) and not is_for_staff(kind)}
    grammar, reached = Grammar(kinds), set()
    waiting, seen = ["/menu"], set()
    while waiting:
        for each in actions_in(opens(ann, waiting.pop())):
            line = filled_in(each)
            if not line.startswith("/"):
                reached.add(type(grammar.reading(line)))
            if each["opens"] and line not in seen and not line.startswith("HELP "):
                seen.add(line)
                waiting.append(line)
    assert kinds - reached == set()
