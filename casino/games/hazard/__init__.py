"""King's Hazard and Old Hazard, honest or in the back room."""

from functools import partial

from casino.games.hazard.achievements import ACHIEVEMENTS, AT_OLD_HAZARD
from casino.games.hazard.commands import COMMANDS
from casino.games.hazard.crooked import CrookedDice
from casino.games.hazard.help import CHEATING, THROWS, kings_rules, old_rules
from casino.games.hazard.house import HazardPlayer
from casino.games.hazard.options import KingsOptions, OldOptions
from casino.games.hazard.turn_order import Carry
from casino.games.hazard.variants import KingsHand, OldHand
from casino.kit.dealing import Dealing
from casino.kit.game import Game

_hazard = partial(
    Game,
    verb="HAZARD",
    carry=Carry,
    commands=COMMANDS,
    house_player=HazardPlayer,
    dealing=Dealing(sides=6, dice_a_throw=2),
    needs_belongings=True,
    items=CrookedDice(),
    topics={"hazard throws": THROWS, "cheating": CHEATING},
)

KINGS_HAZARD = _hazard(
    id="kings-hazard",
    title="King's Hazard",
    summary="Two dice and a cup that nobody may refuse: a nick pays, and a chance only saves you.",
    options=KingsOptions,
    hand=KingsHand,
    rules=kings_rules,
    achievements=ACHIEVEMENTS,
)
OLD_HAZARD = _hazard(
    id="old-hazard",
    title="Old Hazard",
    summary="The old English dice game: call a main, then throw your chance before it.",
    options=OldOptions,
    hand=OldHand,
    rules=old_rules,
    achievements=AT_OLD_HAZARD,
)

GAMES = (KINGS_HAZARD, OLD_HAZARD)
