"""The illustrated rules: a game's own pages, then the controls and the credits."""

from functools import partial

from pygame import FRect

from common.core.game import AnyGame
from common.core.phrase import Phrase
from common.i18n import _, say
from common.plugin.guide import PICTURE, Guide, Key, Page
from common.plugin.manifest import manifest
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.covers import cover
from common.ui.keys import full_screen_key
from common.ui.layout import FILL, WIDE, column, inset, left, right, row, rows, span, square, top
from common.ui.scene import Scene

_TABLE_KEYS: tuple[Key, ...] = (
    ("Enter", Phrase("Use whatever has the focus")),
    ("Tab ← ↑ ↓ →", Phrase("Move the focus")),
    ("Esc", Phrase("Cancel, or open the menu")),
    ("U Y", Phrase("Take back a move, or redo it")),
    ("H", Phrase("A hint; again to rate each place")),
    ("L", Phrase("Open the move log")),
    ("F1", Phrase("Open these rules")),
    ("F2", Phrase("Switch the language")),
    (full_screen_key(), Phrase("Enter or leave full screen")),
)
_CONTENTS = 168  # the width of the list of pages
_GAP = 12


class GuidePage(Scene):
    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        load = manifest(game).load_guide
        assert load, "only games with rules pages offer them"
        guide = load()
        self._game = game
        self.pages = (*guide.pages, _controls(guide), _credits(game, guide))
        self.index = 0

    def draw(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, _("Rules of {game}", game=self._game.title), self.back, width=1060)
        page = self.pages[self.index]
        contents, sheet = row(room, _CONTENTS, FILL, gap=14)
        count = len(self.pages)
        for index, rect in enumerate(rows(top(contents, min(room.h, span(count, 41, 7))), count, 7)):
            title, turn = say(self.pages[index].title), partial(self._turn_to, index)
            widgets.button(canvas, f"page:{index}", rect, title, turn, selected=index == self.index)
        widgets.raised_panel(canvas, sheet)
        body, foot = column(inset(sheet, 20, WIDE), FILL, 40, gap=_GAP)
        heading, below = column(body, 36, FILL, gap=10)
        canvas.text(say(page.title), heading, theme.TITLE, bold=True)
        page.picture(canvas, square(left(below, PICTURE).center, PICTURE))
        _draw_words(canvas, right(body, body.w - PICTURE - 22), page)
        self._draw_foot(canvas, foot)

    def key(self, name: str) -> bool:
        if name in ("page up", "page down"):
            self._turn_to(self.index + (1 if name == "page down" else -1))
        elif name == "f1":
            self.back()
        else:
            return False
        return True

    def _draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        canvas.text(f"{self.index + 1} / {len(self.pages)}", foot, colour=theme.SOFT)
        _space, backward, onward = row(foot, FILL, 150, 150, gap=10)
        previous = partial(self._turn_to, self.index - 1) if self.index else None
        widgets.button(canvas, "previous", backward, _("Previous"), previous, icon="back")
        if self.index + 1 < len(self.pages):
            turn = partial(self._turn_to, self.index + 1)
            widgets.button(canvas, "next", onward, _("Next"), turn, icon="next", primary=True)
        else:
            widgets.button(canvas, "next", onward, _("Done"), self.back, icon="check", primary=True)

    def _turn_to(self, index: int) -> None:
        self.index = min(max(index, 0), len(self.pages) - 1)


def _draw_words(canvas: Canvas, room: FRect, page: Page) -> None:
    """The paragraphs and then the rulings, in the largest type that fits."""
    blocks = [(say(words), False) for words in page.paragraphs]
    blocks += [(_("Ruling: {words}", words=words), True) for words in page.rulings]
    for size in range(theme.LARGE, theme.SMALL - 3, -1):
        heights = [
            canvas.measure(words, size - 2 * ruling, width=room.w - 24 * ruling).y + 14 * ruling
            for words, ruling in blocks
        ]
        spare = room.h - sum(heights) - _GAP * (len(blocks) - 1)
        if spare >= 0:
            break
    places = column(room.move(0, min(spare, spare / 2 + 22)), *heights, gap=_GAP)  # level with the picture
    for (words, ruling), rect in zip(blocks, places, strict=True):
        if ruling:
            canvas.panel(rect, theme.PAPER, None, radius=6)
            canvas.fill(left(rect, 3), theme.GOLD)
        canvas.text(words, rect.inflate(-24 * ruling, 0), size - 2 * ruling, wrap=True)


def _controls(guide: Guide) -> Page:
    words = (
        guide.gestures,
        Phrase("Rest the pointer on a piece or a button to see its name."),
        Phrase("Enter alone can play a whole game: the arrow keys and Tab choose what it acts on."),
        Phrase("A casual game has hints and take-backs. A rated game has neither."),
    )
    return Page(Phrase("Controls"), partial(_draw_keys, (*guide.keys, *_TABLE_KEYS)), words)


def _draw_keys(keys: tuple[Key, ...], canvas: Canvas, rect: FRect) -> None:
    for line, (names, meaning) in zip(rows(rect.inflate(0, 30), len(keys), 0), keys, strict=True):
        x = line.x
        for name in names.split():
            cap = FRect(x, line.centery - 12, max(20, 4 + 9 * len(name)) + 2 * (len(name) > 1), 24)
            canvas.panel(cap.move(0, 2), theme.EDGE, None, radius=5)
            canvas.panel(cap, theme.WHITE, radius=5)
            canvas.text(name, cap, theme.SMALL, bold=True, align="centre")
            x = cap.right + 3
        canvas.text(say(meaning), right(line, line.w - 140), theme.BODY)


def _credits(game: AnyGame, guide: Guide) -> Page:
    words = (
        guide.credit,
        Phrase(
            "Spring Table is an unofficial edition, not connected with the designers or their publishers. "
            "Its art, sounds and wording are its own. If you enjoy the game, do buy the box."
        ),
        Phrase("A ruling on these pages is our own answer where the rule book gives none."),
        Phrase("The typeface is Pretendard, by Kil Hyung-jin, under the SIL Open Font License 1.1."),
    )
    return Page(Phrase("Credits"), cover(manifest(game).cover), words)
