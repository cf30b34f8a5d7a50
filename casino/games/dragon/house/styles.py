"""How the four styles differ at Dragon-Deck. They tip the choices that balanced play finds close."""

from attrs import frozen

from casino.kit.house import PlayStyle


@frozen
class Temper:
    folds: float  # multiplies the odds of folding, where the chart mixes that with staying in
    raises: float  # likewise for raising, against checking or calling
    doubt: float  # how many standard deviations of a rival's straying it puts down to luck
    largest_ante: int  # that it will pay, in usual antes


TEMPERS: dict[PlayStyle, Temper] = {
    "tight": Temper(folds=1.6, raises=0.6, doubt=1.3, largest_ante=1),
    "steady": Temper(folds=1, raises=1, doubt=1.3, largest_ante=2),
    "watchful": Temper(folds=1, raises=1, doubt=1, largest_ante=2),
    "wild": Temper(folds=0.8, raises=1.7, doubt=1.3, largest_ante=4),
}
