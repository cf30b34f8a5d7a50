"""SQLite: characters, the ledger, the hand journal and migrations. All SQL lives here."""
