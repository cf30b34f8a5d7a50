"""Commands for what brings people back."""
