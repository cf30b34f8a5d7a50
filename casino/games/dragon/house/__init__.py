"""The house's Dragon-Deck player: a balanced strategy learnt by self-play, bent by what rivals have shown."""
