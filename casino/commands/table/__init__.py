"""Commands that every table takes, past hands, and private tables."""
