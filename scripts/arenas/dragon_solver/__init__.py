"""A small solver of Dragon-Deck between two, as an opponent. It shares only the rules with the house."""
