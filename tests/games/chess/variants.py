"""Option sets for the conformance suite."""

BORROWERS_AND_CHECKERS = dict(zip("23456789T", ["friend", "orphan", "checker"] * 3, strict=True))

VARIANTS = {
    "chess": [
        {"seats": 2, "deal": "stud", "wild": "2"},
        {"seats": 4, "deal": "community", "dealers_choice": True, "pieces": BORROWERS_AND_CHECKERS},
        {"seats": 16},
    ]
}
