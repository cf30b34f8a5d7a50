"""Training of the poker house; see scripts/training/poker."""
