"""Art, sounds, the font, translations and bot weights. A package, so that it installs beside the code."""

from pathlib import Path

ROOT = Path(__file__).parent
