"""Entering, following and holding tournaments."""
