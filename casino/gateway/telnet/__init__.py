"""Telnet, plain or under TLS."""
