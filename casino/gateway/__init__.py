"""Telnet, the web and their limits. Knows bytes and terminals, nothing of games."""
