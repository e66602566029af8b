"""Each module has a `walk(finger)` from the menu and back, and names the `SCREENS` that it reaches."""

import pkgutil
from importlib import import_module

WALKS = {each.name: import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)}
