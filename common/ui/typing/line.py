"""A line of text with a caret and a selection. Every edit gives a new line.

>>> Line("spring table", 12, 12).moved("ctrl+left", select=True).replaced("garden")
Line(text='spring garden', caret=13, anchor=13)
"""

import re
from dataclasses import dataclass, replace

from common.ui.characters import JOINER, attaches

MOVES = ("left", "right", "ctrl+left", "ctrl+right", "home", "end", "ctrl+home", "ctrl+end")
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Line:
    text: str = ""
    caret: int = 0
    anchor: int = 0  # the other end of the selection

    @property
    def span(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    @property
    def stops(self) -> list[int]:
        """Where the caret can stand."""
        text = self.text
        inside = (at for at in range(1, len(text)) if not attaches(text[at]) and text[at - 1] != JOINER)
        return [0, *inside, len(text)]

    def at(self, index: int, *, select: bool = False) -> "Line":
        return replace(self, caret=index, anchor=self.anchor if select else index)

    def all_selected(self) -> "Line":
        return replace(self, caret=len(self.text), anchor=0)

    def word_selected(self) -> "Line":
        word = next((w for w in _WORD.finditer(self.text) if w.start() <= self.caret <= w.end()), None)
        return replace(self, caret=word.end(), anchor=word.start()) if word else self.all_selected()

    def moved(self, move: str, *, select: bool = False) -> "Line":
        """`move` is one of `MOVES`."""
        if self.selected and not select and move in ("left", "right"):
            return self.at(self.span[move == "right"])
        words = list(_WORD.finditer(self.text))
        stops = {
            "left": self.stops,
            "right": self.stops,
            "ctrl+left": [word.start() for word in words],
            "ctrl+right": [word.end() for word in words],
        }.get(move, [])
        if move.endswith(("left", "home")):
            return self.at(max((stop for stop in stops if stop < self.caret), default=0), select=select)
        ahead = (stop for stop in stops if stop > self.caret)
        return self.at(min(ahead, default=len(self.text)), select=select)

    def replaced(self, text: str) -> "Line":
        """With the text in place of the selection."""
        start, end = self.span
        return Line(self.text[:start] + text + self.text[end:]).at(start + len(text))

    def erased(self, move: str) -> "Line":
        """Without the selection; if there is none, without what the move would pass over."""
        return (self if self.selected else self.moved(move, select=True)).replaced("")
