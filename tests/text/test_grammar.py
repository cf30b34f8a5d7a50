import pytest
from attrs import frozen

from casino.text.grammar import Grammar
from casino.text.readers import Gold, Picks, Words
from casino.text.refusal import Refusal
from casino.text.syntax import Command, command


@command("RAISE TO <amount>")
@frozen
class RaiseTo(Command):
    amount: Gold


@command("DISCARD <positions>")
@frozen
class Discard(Command):
    positions: Picks


@command("LOOK|L [AT] [<thing>]", harmless=True)
@frozen
class Look(Command):
    thing: Words = ""


@command("LIGHT <switch:ON|OFF>", harmless=True)
@frozen
class Light(Command):
    switch: bool


def parse(line):
    grammar = Grammar([RaiseTo, Discard, Look, Light])
    grammar.add([RaiseTo, Discard], "POKER")
    return grammar.parse(line)[0]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("POKER RAISE TO 50", RaiseTo(50)),
        ("  poker   Raise\tto 50 ", RaiseTo(50)),
        ("raise to 1,500", RaiseTo(1500)),
        ("raise to 1.5k", RaiseTo(1500)),
        ("raise to 2 K gold", RaiseTo(2000)),
        ("raise to 50gp", RaiseTo(50)),
        ("discard 1,2 4", Discard(("1", "2", "4"))),
        ("discard 124", Discard(("1", "2", "4"))),
        ("l", Look()),
        ("loo at the Old Lamp", Look("the Old Lamp")),
        ("light OFF", Light(False)),
    ],
)
def test_a_command_is_read_as_people_type_it(line, meant):
    assert parse(line) == meant


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("raise to lots", '"lots" is not an amount'),
        ("raise to 1,50", '"1,50" is not an amount'),
        ("raise to 1e3", '"1e3" is not an amount'),
        ("raise to ５０", "is not an amount"),
        ("raise to 0", "more than zero"),
        ("raise to -5", "more than zero"),
        ("raise to 2.5", "whole coins"),
        ("raise to 9999999999999", "more gold than there is"),
        ("raise to " + "9" * 2000, "too long"),
        ("raise to", "Try RAISE TO <amount>."),
        ("poker rasie to 5", "Did you mean POKER RAISE?"),
        ("disc 1", "Did you mean DISCARD? That one must be typed in full."),
        ("light dim", "Try LIGHT ON|OFF."),
        ("xyzzy", 'There is no command "xyzzy". HELP'),
    ],
)
def test_a_mistyped_command_is_refused_with_its_cause(line, cause):
    with pytest.raises(Refusal) as refusal:
        parse(line)
    assert cause in str(refusal.value)
