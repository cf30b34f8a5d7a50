"""Gold, items, shops and skills."""
