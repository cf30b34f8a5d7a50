"""A hand while it is played, and once it is stored."""
