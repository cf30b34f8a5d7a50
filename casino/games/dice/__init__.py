"""Dice poker: Kaedreni and Leng."""

from typing import Any

from casino.games.dice.achievements import ACHIEVEMENTS
from casino.games.dice.commands import KAEDRENI_COMMANDS, LENG_COMMANDS, Keep, Reroll
from casino.games.dice.hand import FirstSeat
from casino.games.dice.help import TOPICS, kaedreni_rules, leng_rules
from casino.games.dice.house.player import KaedreniPlayer, LengPlayer
from casino.games.dice.items import ForItems
from casino.games.dice.kaedreni import ForGold, ForHonour, Kaedreni
from casino.games.dice.leng import Leng
from casino.games.dice.options import KaedreniOptions, LengOptions
from casino.kit.dealing import Dealing
from casino.kit.game import Game
from casino.kit.hand import Deal

_BY_STAKES: dict[str, type[Kaedreni]] = {"gold": ForGold, "none": ForHonour, "item": ForItems}


class _ForTheTablesStakes(Kaedreni):
    def __new__(cls, deal: Deal[KaedreniOptions, FirstSeat]) -> Any:
        return _BY_STAKES[deal.options.stakes](deal)


KAEDRENI = Game(
    id="kaedreni",
    title="Kaedreni dice poker",
    verb="DICE",
    summary="Name a stake, roll five open dice, raise, and reroll in turn.",
    options=KaedreniOptions,
    carry=FirstSeat,
    hand=_ForTheTablesStakes,
    commands=KAEDRENI_COMMANDS,
    rules=kaedreni_rules,
    house_player=KaedreniPlayer,
    dealing=Dealing(sides=6),
    needs_belongings=True,
    topics=TOPICS,
    achievements=ACHIEVEMENTS,
)

LENG = Game(
    id="leng",
    title="Leng dice poker",
    verb="DICE",
    summary="Ante, roll five open dice, bet once, and all reroll together.",
    options=LengOptions,
    carry=FirstSeat,
    hand=Leng,
    commands=LENG_COMMANDS,
    rules=leng_rules,
    house_player=LengPlayer,
    dealing=Dealing(sides=6),
    secret_moves=(Reroll, Keep),
    topics=TOPICS,
    achievements=ACHIEVEMENTS,
)

GAMES = (KAEDRENI, LENG)
