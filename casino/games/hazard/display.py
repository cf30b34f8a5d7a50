"""A cast as it stands, in words for VIEW and as data for GMCP."""

from typing import TYPE_CHECKING

from attrs import asdict

from casino.games.hazard.events import faces, shares, side_name
from casino.games.hazard.odds import totals
from casino.games.hazard.wagers import SideWager
from casino.kit.belongings import Item
from casino.kit.dice import dice_pictures
from casino.kit.events import Voice
from casino.kit.hand import View
from casino.text.styled import Part, Text, gold, lines

if TYPE_CHECKING:
    from casino.games.hazard.hand import HazardHand


def table_view(hand: "HazardHand") -> View:
    return {
        "caster": hand.caster,
        "main": hand.layout.main,
        "chance": hand.chance,
        "wins_on": [hand.chance] if hand.chance else list(hand.layout.nicks),
        "loses_on": list(hand.layout.losers if hand.chance else hand.layout.outs),
        "odds": hand.quoted_odds(),
        "verdict": hand.verdict,
        "wager": hand.wager.stake_of(hand.caster),
        "uncovered": hand.wager.uncovered,
        "covers": dict(hand.wager.covers),
        "offers": [asdict(wager) for wager in hand.side_wagers.standing.values()],
        "cheating": hand.options.cheating,
    }


def seat_view(hand: "HazardHand", name: str) -> View:
    dice = list(hand.dice) if hand.dice and name == hand.caster else []
    return {"bet": _staked(hand, name), "dice": dice, "role": role(hand, name)}


def role(hand: "HazardHand", name: str) -> str | None:
    if name == hand.caster:
        return "caster"
    if name in hand.wager.covers:
        return "setter"
    return None if name in hand.setters else "newcomer"


def own_dice(hand: "HazardHand", name: str) -> Item | None:
    return hand.back_room.crooked if hand.back_room and name == hand.caster else None


def situation(hand: "HazardHand") -> Text:
    """What the next throw or the open offer means."""
    layout, wager = hand.layout, gold(hand.wager.covered)
    if hand.stage == "cover":
        return Text(gold(hand.wager.uncovered), " is open. What you cover, you win if the caster loses.")
    if hand.over or hand.stage == "challenge":
        return Text("The cast is decided.")
    if hand.chance is None:
        return Text(
            f"The main is {layout.main}: {totals(layout.nicks)} wins ",
            wager,
            f"; {totals(layout.outs)} loses; any other is the chance.",
        )
    aim = "wins" if layout.chance_pays else "saves"
    return Text(f"The chance is {hand.chance}, which {aim} the ", wager, f"; {totals(layout.losers)} loses.")


def wagers(hand: "HazardHand", voice: Voice) -> Text:
    if hand.over:
        return Text("Every wager is settled.")
    stake = Text(voice.does(hand.caster, "cast"), " for ", gold(hand.wager.covered))
    more = Text("; ", gold(hand.wager.uncovered), " more is on offer") if hand.wager.uncovered else ""
    return lines(
        Text(stake, " against ", shares(voice, hand.wager.covers), more, "."),
        *(_side_wager(wager, voice) for wager in hand.side_wagers.standing.values()),
    )


def table(hand: "HazardHand", voice: Voice) -> Text:
    return lines(wagers(hand, voice), _last_throw(hand), situation(hand))


def own_position(hand: "HazardHand", name: str) -> Text:
    holder = Voice(name, hand.house_players).does(hand.caster, "hold")
    item, staked = own_dice(hand, name), _staked(hand, name)
    return lines(
        Text(holder, " the cup. You have ", gold(staked) if staked else "nothing", " on the table."),
        _last_throw(hand),
        situation(hand),
        Text("The cup holds your own: ", item.name, ".") if item else None,
    )


def _staked(hand: "HazardHand", name: str) -> int:
    return hand.wager.stake_of(name) + hand.side_wagers.stake_of(name)


def _last_throw(hand: "HazardHand") -> Part | None:
    return Text("The last throw was ", faces(hand.dice), ".", dice_pictures(hand.dice)) if hand.dice else None


def _side_wager(wager: SideWager, voice: Voice) -> Text:
    bet = Text(voice.does(wager.by, "have"), " ", gold(wager.stake), f" on a {side_name(wager.on)}")
    against = Text("against ", voice.whose(wager.taker), " ") if wager.taker else "open to a taker with "
    return Text(f"Side wager {wager.number}: ", bet, ", ", against, gold(wager.asks), ".")
