"""Looking at rooms, moving between them, and the lists of players and tables."""
