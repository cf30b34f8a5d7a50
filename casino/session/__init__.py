"""Login, a player's settings, dispatch, prompt and paging."""
