"""The window, and what screens are drawn with."""
