"""The Lost Luck Casino: a MUD where people play cards and dice for play money."""

__version__ = "1.0.0"
