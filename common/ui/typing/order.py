"""Putting a frame's events back in the order in which they were typed.

On Linux, SDL delivers all the keys that fcitx5 has passed on before any of the syllables that it has
composed. A slow frame would turn `봄의 정원2` into ` 2봄의정원`. But fcitx5 ends its answer to each such key
with an empty composition, and that says where the key belongs.
"""

import sys

import pygame
from pygame import Event

_UNANSWERED = (pygame.K_LSHIFT, pygame.K_RSHIFT)


def as_typed(events: list[Event], *, composing: bool) -> list[Event]:
    """`composing` says whether a syllable was unfinished before these events."""
    start = next((index for index, event in enumerate(events) if _from_input_method(event)), len(events))
    late = events[start:]
    committed = any(event.type == pygame.TEXTINPUT for event in late)
    if sys.platform != "linux" or not committed or any(event.type == pygame.KEYDOWN for event in late):
        return events
    ordered = []
    for event in events[:start]:
        if event.type == pygame.KEYDOWN and event.key not in _UNANSWERED:
            length = _answer_length(late, composing)
            ordered += late[:length]
            late, composing = late[length:], False
        ordered.append(event)
    return ordered + late


def _from_input_method(event: Event) -> bool:
    return event.type == pygame.TEXTEDITING or (event.type == pygame.TEXTINPUT and not event.text.isascii())


def _answer_length(events: list[Event], composing: bool) -> int:
    """How many come before the next key. A syllable that is erased ends as empty too, but uncommitted."""
    for count, event in enumerate(events, 1):
        if event.type == pygame.TEXTEDITING and not event.text and not composing:
            return count
        if event.type in (pygame.TEXTEDITING, pygame.TEXTINPUT):
            composing = event.type == pygame.TEXTEDITING and bool(event.text)
    return 0
