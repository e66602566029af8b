"""The palette and type sizes: a woodblock print on warm paper."""

Colour = str  # "#rrggbb", or "#rrggbbaa"

PAPER = "#f4ead5"
LIGHT = "#fbf6e9"
DEEP = "#e6d7b8"
EDGE = "#c9b68f"
INK = "#2e2a26"
SOFT = "#5c5346"
VERMILION = "#a93a2a"
EMBER = "#8f2e20"  # vermilion under the pointer
GOLD = "#d9a441"
GLOW = "#fbe6a8"
INDIGO = "#27406b"
MOSS = "#3f6032"
WHITE = "#ffffff"
FADED = "#a79c86"  # a control that cannot be used; never text that must be read

# Type sizes, in the canvas's units.
SMALL = 13
BODY = 15
LARGE = 18
HEADING = 23
TITLE = 28

HEADER = 60  # the bar above a table or a page
TARGET = 32  # the least width and height of anything to click
