"""The system's clipboard, which may be missing or hold anything."""

import pygame


def copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    """As much of it as can be read."""
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:
        return error.object.decode(errors="ignore")
    except pygame.error:
        return ""
