"""Who sits round the table on a seating page."""

import re


def places(window):
    """Each place's name, without the number that a screen reader is given."""
    labels = (target.label for key, target in sorted(window.targets.items()) if key.startswith("seat:"))
    return [re.sub(r"^Seat \d: | on cushion \d$", "", label) for label in labels]
