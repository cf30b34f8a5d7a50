"""Commands for those who run the casino."""
