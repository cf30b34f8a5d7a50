"""The forms from which a game is hosted, which come from its options."""

from typing import Literal

import pytest
from attrs import evolve, frozen

from casino.commands.hosting.fields import table_fields
from casino.games import GAMES
from casino.kit.options import TableOptions
from casino.tables.requests import table_request
from tests.commands.test_panels import actions_in, opens

TOURNAMENT_GAMES = [game for game in GAMES if GAMES[game].options().plays_to_one_winner()]


def offered(guest, panel, label=None, command=None):
    actions = actions_in(opens(guest, panel))
    return next(each for each in actions if label == each["label"] or command == each["command"])


def line_of(form, given):
    """As the page makes it, with these values by label."""
    assert given.keys() <= {field["label"] for field in form["fields"]}
    values = ((field["before"], given.get(field["label"], field["value"])) for field in form["fields"])
    return " ".join([form["command"], *(f"{before} {value}" for before, value in values if value)])


@pytest.mark.parametrize("game", GAMES)
def test_a_tables_form_shows_the_usual_terms_and_each_choice_is_taken(house, ann, game):
    form, usual = offered(ann, f"/host {game}", command=f"TABLE CREATE {game}"), GAMES[game].options()
    ann.types(line_of(form, {}))
    assert ann.table.options == usual
    for field in form["fields"]:
        if field["usual"].isdigit():
            assert int(field["usual"]) == getattr(usual, field["before"])
        for value, _ in field["choices"]:
            asked = table_request(house.world, GAMES[game], value and f"{field['before']} {value}")
            assert (asked.options == usual) == (not value)


@pytest.mark.parametrize("game", TOURNAMENT_GAMES)
@pytest.mark.parametrize("given", [{}, {"Computer players": "2"}])
def test_a_tournaments_form_holds_a_private_one_with_a_link(house, ann, game, given):
    form = offered(ann, f"/host {game}", command=f"TOURNAMENT CREATE {game}")
    ann.types(line_of(form, given))
    (state,) = house.casino.tournaments.hosted_by("Ann")
    (copied,) = (block for block in opens(ann, form["then"])["blocks"] if block["kind"] == "copy")
    assert state.private and copied["text"].endswith(f"/#join={state.link}")


@pytest.mark.parametrize("start", ["in 30 minutes", "Fri 8pm UTC", "Fri 8pm Europe/Paris", "20:00"])
def test_a_tournaments_start_is_not_confused_with_the_numbers_beside_it(house, ann, start):
    form = offered(ann, "/host holdem", command="TOURNAMENT CREATE holdem")
    ann.types(line_of(form, {"Entry fee": "8", "Start": start, "Chips each": "500", "Open to": ""}))
    (state,) = house.casino.tournaments.hosted_by("Ann")
    assert (state.plan.fee, state.plan.chips, state.private) == (8, 500, False) and state.due


def test_an_outsiders_options_make_a_form_that_works(house):
    @frozen(kw_only=True)
    class Options(TableOptions):
        tide: Literal["ebb", "flood"] = "ebb"
        river_steps: int = 6

    shown = {field.label: field for field in table_fields(Options) if not field.folded}
    assert shown["Tide"].choices == (("", "Ebb"), ("flood", "Flood"))
    assert (shown["River steps"].kind, shown["River steps"].usual) == ("number", "6")
    plan = table_request(house.world, evolve(GAMES["holdem"], options=Options), "tide flood river_steps 4")
    assert plan.options == Options(tide="flood", river_steps=4)


@pytest.mark.parametrize("hosting", ["table create holdem", "tournament create holdem private"])
def test_a_host_sees_to_guests_and_link_by_buttons(house, ann, hosting):
    def clicks(label, **given):
        return ann.types(line_of(offered(ann, "LINK", label), given))

    ann.types(hosting)
    house.guest("Bob")
    assert "You invite Bob" in clicks("Invite by name", **{"Name" if "table" in hosting else "Names": "bob"})
    assert "no longer invited" in clicks("Uninvite")
    assert "no longer works" in clicks("Withdraw the link")
    assert "#join=" in clicks("Make a link")
    clicks("Close the table" if "table" in hosting else "Call it off")
    assert house.casino.links.hosted_by("Ann") == {}
