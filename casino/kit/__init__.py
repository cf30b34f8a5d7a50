"""What games share: the engine protocol, chance, cards and dice, the betting round and pots."""
