"""A cast as it stands, in words for VIEW and as data for GMCP."""

from attrs import asdict

from casino.games.hazard.back_room import BackRoom
from casino.games.hazard.base import BaseHand
from casino.games.hazard.events import faces, shares, side_name
from casino.games.hazard.odds import totals, written
from casino.games.hazard.throws import Dice, Verdict, true_odds
from casino.games.hazard.wagers import CastersWager, SideWager, SideWagers
from casino.kit.belongings import Item
from casino.kit.dice import dice_pictures
from casino.kit.events import Voice
from casino.kit.hand import View
from casino.text.blocks import preface
from casino.text.styled import Part, Text, gold, lines


class ShownHand(BaseHand):
    """The half of a hand that only reads. `HazardHand` adds the rules."""

    setters: list[str]
    wager: CastersWager
    side_wagers: SideWagers
    back_room: BackRoom | None
    dice: Dice | None
    verdict: Verdict | None

    def public_view(self) -> View:
        return {
            "caster": self.caster,
            "main": self.layout.main,
            "chance": self.chance,
            "wins_on": [self.chance] if self.chance else list(self.layout.nicks),
            "loses_on": list(self.layout.losers if self.chance else self.layout.outs),
            "odds": self.quoted_odds(),
            "verdict": self.verdict,
            "wager": self.wager.stake_of(self.caster),
            "uncovered": self.wager.uncovered,
            "covers": dict(self.wager.covers),
            "offers": [asdict(wager) for wager in self.side_wagers.standing.values()],
            "cheating": self.options.cheating,
        }

    def seat_view(self, name: str) -> View:
        dice = list(self.dice) if self.dice and name == self.caster else []
        return {"bet": self._staked(name), "dice": dice, "role": self._role(name)}

    def _role(self, name: str) -> str | None:
        if name == self.caster:
            return "caster"
        if name in self.wager.covers:
            return "setter"
        return None if name in self.setters else "newcomer"

    def _own_dice(self, name: str) -> Item | None:
        return self.back_room.crooked if self.back_room and name == self.caster else None

    def _situation(self) -> Text:
        """What the next throw or the open offer means."""
        layout, wager = self.layout, gold(self.wager.covered)
        if self.stage == "cover":
            return Text(gold(self.wager.uncovered), " is open. What you cover, you win if the caster loses.")
        if self.over or self.stage == "challenge":
            return Text("The cast is decided.")
        if self.chance is None:
            return Text(
                f"The main is {layout.main}: {totals(layout.nicks)} wins ",
                wager,
                f"; {totals(layout.outs)} loses; any other is the chance.",
            )
        aim = "wins" if layout.chance_pays else "saves"
        return Text(
            f"The chance is {self.chance}, which {aim} the ", wager, f"; {totals(layout.losers)} loses."
        )

    def describe_pot(self, voice: Voice) -> Text:
        if self.over:
            return Text("Every wager is settled.")
        stake = Text(voice.does(self.caster, "cast"), " for ", gold(self.wager.covered))
        more = Text("; ", gold(self.wager.uncovered), " more is on offer") if self.wager.uncovered else ""
        return lines(
            Text(stake, " against ", shares(voice, self.wager.covers), more, "."),
            *(_side_wager(wager, voice) for wager in self.side_wagers.standing.values()),
        )

    def describe_table(self, voice: Voice) -> Text:
        return lines(self.describe_pot(voice), self._last_throw(), self._situation())

    def describe_hand(self, name: str) -> Text:
        holder = Voice(name, self.house_players).does(self.caster, "hold")
        item, staked = self._own_dice(name), self._staked(name)
        return lines(
            Text(holder, " the cup. You have ", gold(staked) if staked else "nothing", " on the table."),
            self._last_throw(),
            self._situation(),
            Text("The cup holds your own: ", item.name, ".") if item else None,
        )

    def _staked(self, name: str) -> int:
        return self.wager.stake_of(name) + self.side_wagers.stake_of(name)

    def _last_throw(self) -> Part | None:
        return (
            Text("The last throw was ", faces(self.dice), ".", dice_pictures(self.dice))
            if self.dice
            else None
        )

    def quoted_odds(self) -> str | None:
        return written(true_odds(self.layout, self.chance)) if self.chance and not self.back_room else None

    def private_view(self, name: str) -> View:
        item = self._own_dice(name)
        return {"cup": item.name} if item else {}

    def describe_seat(self, name: str) -> Part:
        return self._role(name) or ""

    def describe_turn(self, name: str) -> Text:
        situation = Text(self._situation(), "\n") if self.stage == "cover" else preface(self._situation())
        return Text(situation, super().describe_turn(name))


def _side_wager(wager: SideWager, voice: Voice) -> Text:
    bet = Text(voice.does(wager.by, "have"), " ", gold(wager.stake), f" on a {side_name(wager.on)}")
    against = Text("against ", voice.whose(wager.taker), " ") if wager.taker else "open to a taker with "
    return Text(f"Side wager {wager.number}: ", bet, ", ", against, gold(wager.asks), ".")
