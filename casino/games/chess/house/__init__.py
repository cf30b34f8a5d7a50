"""The house player: its bets, its play on the board, and its verdicts on other people's."""
