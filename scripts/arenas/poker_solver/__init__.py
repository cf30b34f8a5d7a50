"""A small heads-up CFR solver for the house to meet. It shares no code with the house or its training."""
