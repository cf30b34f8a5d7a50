"""Option sets for the conformance suite."""

_EITHER = [{"seats": 2}, {"min_bet": 50, "seats": 4}, {"min_bet": 1}]
VARIANTS = {"holdem": [*_EITHER, {"seats": 9, "min_bet": 25, "small_blind": 10, "ante": 0}], "draw": _EITHER}
