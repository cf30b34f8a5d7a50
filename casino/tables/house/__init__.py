"""The computer's players: when they sit, how they move, and how much they may lose."""
