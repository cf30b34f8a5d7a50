"""What brings people back: boards, seasons, errands, clubs and keeping order."""
