"""One connection: login, fair turns, rates and the prompt."""
