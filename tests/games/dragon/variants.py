VARIANTS = {
    "dragon": [
        {"freezeout": False, "seats": 3},
        {"ante": 1, "weapons_reach_cross": True},
        {"min_bet": 5, "ante": 25},
    ]
}
