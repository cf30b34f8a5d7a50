"""Looking about, and getting about."""
