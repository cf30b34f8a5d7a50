"""The command grammar, styled text and wrapping."""
