"""Write every picture to assets/art."""

from pathlib import Path

import pygame
from PIL import Image

from common.ui import art
from tools.art.catalogue import documents

ART = Path(__file__).resolve().parents[2] / "assets" / "art"
# What the title screen needs, large enough for the default window. These pictures are opaque.
PROOFS = {"common/title": (1600, 1000), "garden/cover": (800, 480), "ohanami/cover": (800, 480)}


def main() -> None:
    """Rebuild the SVG files and their proofs. The same code always writes the same bytes."""
    for name, svg in documents():
        path = ART / f"{name}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(svg, encoding="utf-8", newline="\n")
    art.PROOFS.mkdir(exist_ok=True)
    for name, size in PROOFS.items():
        proof = Image.frombytes("RGB", size, pygame.image.tobytes(art.from_svg(name, size), "RGB"))
        proof.save(art.PROOFS / f"{name.replace('/', '.')}.{size[0]}.jpg", quality=94, subsampling=0)


if __name__ == "__main__":
    main()
