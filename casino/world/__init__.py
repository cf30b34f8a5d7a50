"""Rooms, characters, items, speech and mail."""
