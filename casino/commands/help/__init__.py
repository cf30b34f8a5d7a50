"""HELP, RULES and the tutorial."""
