"""Areas, rooms, characters and items."""
