VARIANTS = {"blackjack": [{"seats": 1}, {"min_bet": 1, "max_bet": 7}]}
