"""Option sets for the conformance suite."""

VARIANTS = {game: [{"seats": 2}, {"min_bet": 50, "seats": 4}] for game in ("holdem", "draw")}
