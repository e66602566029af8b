"""Players who know only what a screen reader says, in English, and have only the keyboard."""

import re
import time
from collections import deque
from collections.abc import Callable, Iterable

from tools.screen_reader.desktop import PATIENCE, Desktop

_WINNER = "The garden belongs to|share the win"
_CARD = r"^\d+ (water|plants|stones|cherry blossom)"
_GARDEN = r"^Garden \d|^Discard"


class Player:
    def __init__(self, desktop: Desktop, listen: Callable[[], Iterable[str]]) -> None:
        self._desktop, self._listen = desktop, listen
        self.transcript: list[str] = []  # all that was heard, and each key in brackets
        self._heard: deque[str] = deque()

    def press(self, key: str) -> None:
        self.transcript.append(f"[{key}]")
        self._heard.clear()
        self._desktop.press(key)

    def hear(self, pattern: str = "") -> str:
        """Listen until something matches, and give that."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            for words in self._listen():
                self.transcript.append(words)
                self._heard.append(words)
            while self._heard:
                if re.search(pattern, words := self._heard.popleft()):
                    return words
        raise TimeoutError(f"nothing like {pattern!r} was said after {self.transcript[-12:]}")

    def has_heard(self, words: str) -> bool:
        return any(words in line for line in self.transcript)

    def answer(self, key: str, pattern: str = "") -> str:
        self.press(key)
        return self.hear(pattern)


def play_garden(player: Player) -> None:
    """Put the first tile on the first open place, until the result is read out."""
    while not re.search(_WINNER, player.hear(f"'s turn|{_WINNER}")):
        player.answer("Return", r"^[a-g]\d, .*(line|\+|gain|flock)")
        player.press("Return")


def play_ohanami(player: Player) -> None:
    """Pick the first two cards and put each where the focus goes, until the result is read out."""
    while not re.search(_WINNER, prompt := player.hear(f"pick two cards|1 places|{_WINNER}")):
        if "pick two" in prompt:
            player.answer("Return", "picked")
            player.answer("Return", "Confirm")
        else:
            player.answer("Return", _GARDEN)
            player.answer("Return", _CARD)
            player.answer("Return", _GARDEN)
        player.press("Return")


def follow_lesson(player: Player, title: str) -> None:
    """From the first screen. The focus leads through each step, so Enter is all that the lesson needs."""
    player.hear("five minutes")
    while title not in player.answer("Tab"):
        pass
    while not player.has_heard("You are ready to play"):
        player.answer("Return")


GAMES = {"garden": play_garden, "ohanami": play_ohanami}
