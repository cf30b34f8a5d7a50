VARIANTS = {
    "kaedreni": [{"stakes": "none"}, {"stakes": "item"}, {"seats": 16, "min_bet": 1}],
    "leng": [{"seats": 16, "min_bet": 1}],
}
