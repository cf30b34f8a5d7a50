"""Telnet, the web, SSH and their limits. Knows bytes and terminals, nothing of games."""
