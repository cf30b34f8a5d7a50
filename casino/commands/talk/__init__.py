"""Speech, tells, channels and gestures."""
