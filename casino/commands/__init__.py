"""Every command that is not a game's own, in a folder for each subject."""
