"""SSH, which gives the game and nothing else."""
