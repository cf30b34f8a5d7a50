"""The Lost Luck Casino: a MUD where people play cards and dice for play money."""

__version__ = "2.1.0"
