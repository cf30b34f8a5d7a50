import pytest

from casino.commands.base import is_for_staff, registered
from casino.commands.dispatch import Dispatcher
from casino.commands.goods.giving import Give
from casino.commands.hosting.fields import table_fields
from casino.commands.table.history import Export
from casino.games import GAMES
from casino.text.actions import action
from casino.world.items import asset_of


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


def test_a_panel_does_not_repeat_a_prompt_for_a_password(ann):
    ann.types("password")
    prompts = len(ann.prompts)
    assert opens(ann, "who") and not opens(ann, "/nothing")
    assert len(ann.prompts) == prompts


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


def kind_of(line, grammar):
    """By its name, if "bob" is not what a field takes."""
    return type(command) if (command := grammar.reading(line)) else grammar.named(line)[0]


def button(panel, label):
    return next(each for each in actions_in(panel) if each["label"] == label)


def words_in(blocks):
    return "".join(run[1] for block in blocks for run in block.get("runs", ()))


def test_every_command_of_ordinary_play_can_be_reached_by_clicking(house, ann):
    ann.types("club create Owls")
    refused = set()
    grammars = list(map(Dispatcher(house.casino).grammar, GAMES.values()))
    reached, waiting, seen = set(), ["/menu"], set()
    while waiting:
        if not (panel := opens(ann, asked := waiting.pop())):
            refused.add(asked)
        for each in actions_in(panel):
            line = filled_in(each)
            if not line.startswith("/"):
                kinds = {kind_of(line, grammar) for grammar in grammars} - {None}
                assert kinds, line
                reached |= kinds
            if each["opens"] and not each["fields"] and line not in seen and not line.startswith("HELP "):
                seen.add(line)
                waiting.append(line)
    wanted = {kind for kind in registered() if kind.syntax.name and not is_for_staff(kind)}
    assert wanted.union(*(game.commands for game in GAMES.values())) - reached == set()
    assert refused == {"HISTORY", "LINK", "TONIGHT", "WARES"}  # for one who is new, in the foyer


@pytest.mark.parametrize(
    ("words", "command", "clicks"),
    [
        ("north", "GO north", 1),
        ("NORTH", "GO north", 1),
        ("GOTO CELLAR", "GOTO cellar", 1),
        ("TOP SEASON", "TOP SEASON", 1),
        ("MESSAGES", "/messages", 1),
        ("TOURNAMENT JOIN grand", "TOURNAMENT STATUS grand", 1),
        ("TELL|MSG|PAGE <name> <words>", "TELL", 2),
        ("CHAT OFF", "CHAT OFF", 2),
        ("SMILE", "SMILE", 2),
        ("QUIT", "QUIT", 2),
    ],
)
def test_a_command_that_a_text_names_takes_a_second_step_unless_it_reads_or_walks(
    ann, words, command, clicks
):
    (offer,) = actions_in(opens(ann, f"/mention {words}"))
    assert (offer["command"], 1 + bool(offer["terms"])) == (command, clicks)


@pytest.mark.parametrize("words", ["UTC", "SHUTDOWN", "CLUB JOIN a;;quit", "quit", "<name>"])
def test_other_words_have_no_action(ann, words):
    assert list(actions_in(opens(ann, f"/mention {words}"))) == []


def test_a_refusal_marks_the_commands_that_it_names_and_leaves_yes_to_a_button(house, ann):
    house.guest("Bob")
    ann.session.receive(("gmcp", "Core.Supports.Add", ["Casino.Refusal 1", "Casino.Panel 1"]))
    ann.types("history")
    assert [words for style, words in ann.last("Casino.Refusal")["runs"] if style == "command"] == ["TABLES"]
    assert "type YES" in ann.types(f"give {ann.purse} to bob")
    assert "YES" not in str(ann.last("Casino.Refusal")["runs"])


def test_whatever_a_shop_or_trainer_offers_states_its_price_and_costs_that(house, ann):
    house.give("Ann", 10**6)
    tried = 0
    for room_id, room in house.world.areas.rooms.items():
        ann.types(f"goto {room_id}")
        for line in ["wares"] * bool(room.shop) + ["train"] * bool(room.trainer):
            for each in actions_in(opens(ann, line)):
                if each["label"] in ("Buy", "Train") and not each["fields"]:
                    before, tried = ann.purse, tried + 1
                    ann.types(each["command"])
                    assert f"You pay {before - ann.purse:,} gold" in words_in(each["terms"])
    assert tried > 10


def test_whatever_a_room_or_a_belonging_offers_to_show_can_be_shown(house, ann):
    for item in house.world.areas.items:
        house.give("Ann", 1, asset_of(item))
    lines = [each["command"] for each in actions_in(opens(ann, "inventory")) if each["opens"]]
    assert [line for line in lines if not opens(ann, line)] == []
    for room in house.world.areas.rooms:
        ann.types(f"goto {room}")
        lines = ["/room"]
        for line in lines:
            panel = opens(ann, line)
            assert panel, (room, line, ann.heard())
            if line.startswith(("/room", "/sights", "GREET")):
                lines += [each["command"] for each in actions_in(panel) if each["opens"]]


def test_a_players_words_never_become_a_button(house, ann):
    bob = house.guest("Bob")
    for line in ("tell ann QUIT", "chat QUIT", "describe QUIT", "club create QUIT AHEAD", "club invite ann"):
        bob.types(line)
    for line in ("/messages", "chat", "/player bob", "club"):
        panel = opens(ann, line)
        assert "QUIT" in str(panel["blocks"])
        assert not [each for each in actions_in(panel) if "quit" in each["label"].lower()]


def test_a_tournament_is_entered_left_and_watched_from_its_panel(house, ann):
    bob, cat = house.guest("Bob"), house.guest("Cat")
    bob.types("tournament create holdem players 3 fee 70")
    for label, purse in (("Enter for 70", 930), ("Withdraw", 1000), ("Enter for 70", 930)):
        ann.types(button(opens(ann, "tournament status bob"), label)["command"])
        assert ann.purse == purse
    bob.types(button(opens(bob, "tournament status"), "Start now")["command"])
    house.wait(15)
    standings = opens(cat, "tournament status bob")
    assert standings["seconds"] and "Next, in" in words_in(standings["blocks"])
    cat.types(button(standings, "Watch")["command"])
    assert cat.table is ann.table is not None


def test_a_room_that_the_house_names_in_a_panel_is_one_click_away(house, ann):
    way = next(actions_in(opens(ann, "skills")))
    ann.types(way["command"])
    assert house.world.people.named("Ann").room.plan.trainer and not way["terms"]


def test_the_forms_for_a_clubs_games_are_accepted_as_they_stand(ann):
    ann.types("club create Owls")
    forms = opens(ann, "/club-games")
    assert "enter League" in ann.types(filled_in(button(forms, "Hold a league night")))
    assert "open to your club" in ann.types(filled_in(button(forms, "Open a table")))


def test_a_guests_list_of_tables_begins_with_the_one_that_they_are_invited_to(house, ann):
    bob, cat = house.guest("Bob"), house.guest("Cat")
    bob.types("table create holdem")
    bob.types("invite ann")
    for guest in (ann, cat):
        guest.session.receive(("gmcp", "Casino.Tables", None))
    house.settle()
    invited, *rest = ann.last("Casino.Tables")
    assert (invited["table"], invited["private"]) == (bob.table.id, True)
    assert rest == cat.last("Casino.Tables")


def test_every_dealers_choice_that_the_table_offers_is_picked_from_a_list_and_accepted(house, ann):
    ann.types("table create chess dealers_choice")
    assert (ann.last("Casino.Table")["choices"], opens(ann, "/choices")["blocks"]) == ("", [])
    ann.types("buyin")
    assert ann.last("Casino.Table")["choices"] == "Dealer's choice"
    forms = list(actions_in(opens(ann, "/choices")))
    assert [form["command"] for form in forms] == ["CHESS DEAL", "CHESS WILD", "CHESS ASSIGN"]
    for form in forms:
        fields = [field for field in form["fields"] if field["kind"] != "fixed"]
        assert {field["kind"] for field in fields} == {"choice"}
        for picks in zip(*(field["choices"] for field in fields), strict=True):
            house.wait(1)
            assert "Whenever you deal" in ann.types(" ".join([form["command"], *(each for each, _ in picks)]))
    assert "twos are wild" in str(opens(ann, "/choices"))


def test_a_table_without_dealers_choice_offers_none(ann):
    ann.types("table create chess")
    ann.types("buyin")
    assert (ann.last("Casino.Table")["choices"], opens(ann, "/choices")["blocks"]) == ("", [])


def test_a_host_picks_the_piece_that_each_rank_gives(ann):
    fields = [each for each in table_fields(GAMES["chess"].options) if each.before.startswith("pieces.")]
    assert [each.label for each in fields[:2]] == ["Aces give", "Kings give"]
    assert fields[0].choices[0] == ("", "Amazon")
    ann.types("table create chess " + " ".join(f"{each.before} {each.choices[1][0]}" for each in fields))
    assert ann.table.options.variant().pieces() == {each.before[-1]: each.choices[1][0] for each in fields}
