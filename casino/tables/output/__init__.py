"""What people are shown of a table, in words and by GMCP."""
