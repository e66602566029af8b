"""What every package says of the product: its names, its version and its icon."""

import shutil
import tomllib
from pathlib import Path

import pygame
from PIL import Image

from common.ui import art

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NAME: str = PROJECT["name"]
VERSION: str = PROJECT["version"]
TITLE = "Spring Table"


class Failure(Exception):
    """A check that did not hold, or a program that is missing."""


def need(program: str, package: str) -> str:
    if not (found := shutil.which(program)):
        raise Failure(f"{program} is not installed; it comes with {package}")
    return found


def picture(name: str, size: tuple[int, int]) -> Image.Image:
    """One of the game's pictures, for Pillow to save in a system's own format."""
    return Image.frombytes("RGBA", size, pygame.image.tobytes(art.from_svg(name, size), "RGBA"))


def icon(side: int) -> Image.Image:
    return picture("common/icon", (side, side))
