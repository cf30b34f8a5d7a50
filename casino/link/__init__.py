"""All that crosses between the gateway and the game."""
