"""How the four styles differ at dice. None gives up the price that makes a call a mistake."""

from attrs import frozen

from casino.kit.house import PlayStyle


@frozen
class Temper:
    opening: int  # the most that it names as a blind stake against soft rivals, in minimum bets
    comfort: int  # the largest blind stake that it accepts without the last reroll, in minimum bets
    doubles: float  # how often it doubles a small blind stake when it will reroll last
    daring: float  # how much it will risk on a raise in the hope of a bad call, in stacks
    cheek: float  # how often it tries a small raise from just behind


TEMPERS: dict[PlayStyle, Temper] = {
    "tight": Temper(opening=1, comfort=3, doubles=0, daring=0.7, cheek=0),
    "steady": Temper(opening=2, comfort=6, doubles=0.2, daring=1.5, cheek=0.03),
    "watchful": Temper(opening=2, comfort=5, doubles=0.15, daring=1.5, cheek=0.12),
    "wild": Temper(opening=4, comfort=12, doubles=0.5, daring=6, cheek=0.25),
}
