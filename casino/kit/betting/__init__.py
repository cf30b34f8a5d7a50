"""What games with bets and a pot share."""
