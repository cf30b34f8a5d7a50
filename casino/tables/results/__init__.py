"""What each person won, from whom and where, and what is kept of that."""
