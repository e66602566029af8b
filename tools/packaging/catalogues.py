"""Compiles each language's `.po` files into `assets/locale/LANGUAGE.mo`, which loads faster.

python -m tools.packaging.catalogues
"""

from pathlib import Path

from common.translations import LOCALE, compile_sources, sources


def compile_all(folder: Path = LOCALE) -> list[Path]:
    """Write every language's compiled file, and return their paths."""
    written = []
    for language in sorted({file.parent.name for file in folder.glob("*/*.po")}):
        written.append(folder / f"{language}.mo")
        written[-1].write_bytes(compile_sources(sources(language, folder)))
    return written


if __name__ == "__main__":
    compile_all()
