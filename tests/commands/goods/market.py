"""A small casino whose foyer has a shop and a trainer, with one table to its north."""

from tests.support.house import one_table

GOODS = """
    [rooms.foyer.shop]
    keeper = "Mr Till"
    look = "He is counting."
    sells = { hat = 100, ale = 2, dice = 10, knife = 20, loaded-dice = 50, bristled-dice = 5 }
    buys = { hat = 40, shaved-dice = 10 }
    [rooms.foyer.trainer]
    name = "Miss Palm"
    look = "She has your watch."
    fee = 1
    [items]
    hat = { name = "a tall hat", description = "Very tall.", wearable = true, use = "tips a hat." }
    ale = { name = "a mug of ale", description = "Brown.", use = "drinks up.", used_up = true }
    knife = { name = "a knife", description = "Sharp.", traits = ["knife"] }
    dice = { name = "plain dice", description = "Square.", traits = ["dice"], shaves_into = "shaved-dice" }
    shaved-dice = { name = "shaved dice", description = "Nearly square.", traits = ["dice", "shaved"] }
    loaded-dice = { name = "loaded dice", description = "Heavy.", traits = ["dice", "loaded"] }
    bristled-dice = { name = "bristled dice", description = "Hairy.", traits = ["dice", "bristled"] }
"""


def market(game="holdem", **options):
    return one_table(game, **options) + GOODS


def shopper(house, name, *lines, **how):
    guest = house.guest(name, **how)
    for line in lines:
        reply = guest.types(line)
        assert reply.startswith("You "), reply
    return guest


def whereabouts(house, item):
    """How many of the item each account has, the mint aside."""
    balances = house.world.ledger.balances()
    return {
        account: count
        for (account, asset), count in balances.items()
        if asset == f"item:{item}" and account != "mint"
    }


def refusal(guest, line):
    """The reply to a line that must change no account, hand or profile."""
    house = guest.house

    def state():
        hands = [table.hand and table.hand.inputs for table in house.casino.tables.by_room.values()]
        return house.world.ledger.balances(), hands, repr(house.world.people.named(guest.name).profile)

    before = state()
    reply = guest.types(line)
    assert state() == before, reply
    return reply
