"""Holding a game for friends: the link that lets them in, and the forms that set it up."""
