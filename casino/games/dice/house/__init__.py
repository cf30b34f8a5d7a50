"""The house's dice players. All dice are open, so their play rests on chances, and bluffs hardly at all."""
