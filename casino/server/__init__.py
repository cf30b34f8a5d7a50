"""Start-up and wiring for the two processes: the gateway, and its child, the game."""
