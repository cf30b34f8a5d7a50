"""The house players of Hold 'Em and Draw."""
