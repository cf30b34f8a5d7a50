"""The computer's players: when they sit, and how they move."""
