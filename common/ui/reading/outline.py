"""A screen as a screen reader meets it: its text and its controls, taken from what was last drawn."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from pygame import FRect

from common.ui import theme
from common.ui.canvas import Canvas, Label
from common.ui.controls import Key, Role, Target

Box = tuple[int, int, int, int]  # left, top, width and height, in pixels

BOARD = ("board",)  # the parent of places that know their neighbours
_BACKDROP = 0.5  # the share of the screen from which a target that takes no focus is only a backdrop
_WITH_FACES = ("button", "switch", "radio", "item", "field")  # the text that lies on these is their own


class Element(NamedTuple):
    key: Key
    role: Role | Literal["text", "heading"]
    name: str
    box: Box
    description: str = ""
    value: str = ""
    highest: int = 0
    selection: tuple[int, int] = (0, 0)  # a field's anchor and caret
    selected: bool = False
    enabled: bool = True
    clickable: bool = False
    focusable: bool = False
    parent: Key = None  # the list or the board that it belongs to


class Line(NamedTuple):
    """Text that belongs to no control."""

    words: str
    rect: FRect
    heading: bool
    announced: bool  # it is read out when it appears


class Outline(NamedTuple):
    title: str
    dialog: bool
    lines: tuple[Line, ...]
    elements: tuple[Element, ...]
    focus: Key

    @property
    def focused(self) -> Element | None:
        return next((element for element in self.elements if element.key == self.focus), None)


def outline(
    canvas: Canvas, focus: Key, describe: Callable[[Key], str], *, title: str = "", dialog: bool = False
) -> Outline:
    """`describe` may give a target a fuller name. Without a `title`, the first heading is the title."""
    targets = [
        target for target in canvas.targets.values() if target.rect and not _is_backdrop(target, canvas.rect)
    ]
    faces: dict[Key, list[str]] = {}
    loose = []
    for edges, label in canvas.labels.items():
        rect = FRect(*edges)
        if label.reading == "never" or not label.words.strip():
            continue
        if owner := _owner(targets, rect):
            faces.setdefault(owner.key, []).append(label.words)
        else:
            loose.append((rect, label))
    lines = tuple(_lines(loose))
    texts = (
        Element(("text", index), "heading" if heading else "text", words, _box(canvas, rect))
        for index, (words, rect, heading, _announced) in enumerate(lines)
    )
    controls = tuple(_controls(canvas, targets, faces, describe))
    chosen = (each.key for each in controls if each.parent == focus and each.selected and focus is not None)
    title = title or next((line.words for line in lines if line.heading), "")
    return Outline(title, dialog, lines, (*texts, *controls), next(chosen, focus))


def _is_backdrop(target: Target, screen: FRect) -> bool:
    return not target.takes_focus and target.rect.w * target.rect.h > _BACKDROP * screen.w * screen.h


def _owner(targets: list[Target], text: FRect) -> Target | None:
    """The control that this text is written on. A target with no words only covers what lies under it."""
    for target in reversed(targets):
        if target.rect.collidepoint(text.center):
            if target.label and target.kind in _WITH_FACES:
                return target
            if not (target.label or target.tip or target.enabled):
                break
    return None


def _lines(texts: Iterable[tuple[FRect, Label]]) -> Iterator[Line]:
    """Texts that were drawn one after another along a row make one line."""
    line = None
    for rect, (words, size, reading) in texts:
        announced = reading == "at once"
        after = line and rect.left >= line.rect.right - 1 and line.rect.top < rect.centery < line.rect.bottom
        if line and after and announced == line.announced:
            line = line._replace(words=f"{line.words.removesuffix('.')}, {words}", rect=line.rect.union(rect))
            continue
        if line:
            yield line
        line = Line(words, rect, size >= theme.HEADING, announced)
    if line:
        yield line


def _controls(
    canvas: Canvas, targets: list[Target], faces: dict[Key, list[str]], describe: Callable[[Key], str]
) -> Iterator[Element]:
    listing = None
    for target in targets:
        name = describe(target.key) or target.label or target.tip
        if not (name or target.enabled):
            continue
        listing = target if target.role == "list" else listing
        within = listing and target.role == "item" and listing.rect.colliderect(target.rect)
        said = f"{name} {target.value}".casefold()
        more = (*faces.get(target.key, ()), target.tip)
        value, anchor, caret = target.typing.editing if target.typing else (target.value, 0, 0)
        yield Element(
            target.key,
            target.kind,
            name,
            _box(canvas, target.rect),
            ". ".join(dict.fromkeys(words for words in more if words.casefold() not in said)),
            value,
            target.highest,
            (anchor, caret),
            target.selected,
            target.enabled or target.kind in ("text", "item", "place"),
            bool(target.action),
            target.takes_focus or bool(within),
            listing.key if listing and within else BOARD if target.neighbours is not None else None,
        )


def _box(canvas: Canvas, rect: FRect) -> Box:
    left, top, width, height = canvas.pixels(rect)
    return left, top, width, height
