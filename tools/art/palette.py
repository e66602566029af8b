"""The inks every picture is printed with."""

PAPER = "#f4ead5"
LIGHT_PAPER = "#fbf6e9"
WHITE = "#fffdf7"
INK = "#2e2a26"
SOFT_INK = "#5c5346"
VERMILION = "#b5402f"
SCARLET = "#dc3f28"
GOLD = "#d9a441"
PALE_GOLD = "#f0d48c"
YELLOW = "#f6d04d"
INDIGO = "#27406b"
DEEP_WATER = "#3c7099"
WATER = "#5d9bb5"
PALE_WATER = "#b4d5da"
PINE = "#33573f"
MOSS = "#5f7f4a"
LEAF = "#82a557"
LAWN = "#a9bf7e"
PALE_LAWN = "#d5dfae"
PLUM = "#8c3a55"
ROSE = "#de7f9b"
BLOSSOM = "#f0b3bf"
PALE_BLOSSOM = "#fbe0e1"
DARK_STONE = "#6b6a66"
STONE = "#9a978e"
PALE_STONE = "#cfccc2"
BARK = "#54403a"
WOOD = "#b98a56"

TOWERS = {"pink": "#c9557a", "blue": "#3568a8", "green": "#3d7d4c"}


def mix(first: str, second: str, share: float) -> str:
    """Return `first` with `share` (0 to 1) of `second` stirred in."""
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()
