"""Write every picture to assets/art."""

from pathlib import Path

from tools.art.catalogue import documents

ART = Path(__file__).resolve().parents[2] / "assets" / "art"


def main() -> None:
    """Rebuild the SVG files. The same code always writes the same bytes."""
    for name, svg in documents():
        path = ART / f"{name}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(svg, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
