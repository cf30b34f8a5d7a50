"""The operator's settings, and the means to read and keep their limits."""
