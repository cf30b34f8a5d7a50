VARIANTS = {
    "kings-hazard": [
        {"setter": "all", "seats": 16, "min_bet": 7},
        {"crabs_lose": False, "seats": 2},
        {"cheating": True, "seats": 3},
    ],
    "old-hazard": [{"setter": "all", "min_bet": 1}, {"cheating": True, "seats": 3}],
}
