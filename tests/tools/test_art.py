"""The shipped pictures are those that the code in tools/art draws."""

import math

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat

from common.ui import art
from tools.art.__main__ import ART, PROOFS
from tools.art.catalogue import documents
from tools.art.shapes import number


def test_every_svg_is_current():
    shipped = {path.relative_to(ART).as_posix(): path.read_text("utf-8") for path in ART.rglob("*.svg")}
    drawn = {f"{name}.svg": svg for name, svg in documents()}
    assert [name for name in shipped | drawn if shipped.get(name) != drawn.get(name)] == []


def pixels(surface):
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


@pytest.mark.parametrize(("name", "size"), PROOFS.items())
def test_a_proof_matches_its_svg_and_is_never_enlarged(name, size):
    difference = ImageChops.difference(pixels(art.picture(name, size)), pixels(art.from_svg(name, size)))
    assert 0 < max(ImageStat.Stat(difference).rms) < 5
    larger = (size[0] + 40, size[1] + 40)
    assert pixels(art.picture(name, larger)) == pixels(art.from_svg(name, larger))


def test_a_last_digit_of_difference_between_systems_changes_no_number():
    assert {number(math.nextafter(0.625, side)) for side in (0, 1)} == {"0.62"}
