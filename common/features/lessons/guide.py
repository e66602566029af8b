"""The illustrated rules: a game's own pages, then the controls and the credits."""

from functools import partial

from pygame import FRect

from common.core.game import AnyGame
from common.core.phrase import Phrase
from common.i18n import _, say
from common.plugin.guide import PICTURE, Guide, Key, Page
from common.plugin.manifest import manifest
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.covers import cover
from common.ui.keys import full_screen_key
from common.ui.kit import (
    TITLE,
    Button,
    Column,
    Painted,
    Panel,
    Part,
    Row,
    Sized,
    Style,
    Text,
    Unspoken,
    draw_page,
)
from common.ui.layout import GAP, MARGIN, TIGHT, WIDE, centred, right, rows, square, top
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
_TURN_BUTTON = 150
_TURNS = {"left": -1, "page up": -1, "right": 1, "page down": 1}


class GuidePage(Scene):
    own_keys = tuple(_TURNS)

    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        load = manifest(game).load_guide
        assert load, "only games with rules pages offer them"
        guide = load()
        self._game = game
        self.pages = (*guide.pages, _controls(guide), _credits(game, guide))
        self.index = 0

    def draw(self, canvas: Canvas) -> None:
        page = self.pages[self.index]
        picture = Painted(
            lambda canvas, rect: page.picture(canvas, square(rect.center, PICTURE)), wide=PICTURE
        )
        left = Column(Text(say(page.title), TITLE, lines=1), Unspoken(picture).growing())
        spread = Row(
            Sized(left, wide=PICTURE / canvas.text_scale),
            Painted(partial(_draw_words, page), grow=1),
            gap=MARGIN,
        )
        sheet = Panel(Column(spread.growing(), self._foot()))
        body = Row(Sized(Painted(self._draw_contents), wide=_CONTENTS), sheet.growing(), gap=WIDE)
        draw_page(canvas, _("Rules of {game}", game=self._game.title), self.back, body.growing(), width=1060)

    def key(self, name: str) -> bool:
        if name in _TURNS:
            self._turn_to(self.index + _TURNS[name])
        elif name == "f1":
            self.back()
        else:
            return False
        return True

    def _draw_contents(self, canvas: Canvas, room: FRect) -> None:
        """A button for each page. They share the room equally, unless there is more than they need."""
        buttons = [
            Button(
                f"page:{index}", say(page.title), partial(self._turn_to, index), selected=index == self.index
            )
            for index, page in enumerate(self.pages)
        ]
        needed = Column(*buttons).height(canvas, room.w)
        for button, rect in zip(
            buttons, rows(top(room, min(room.h, needed)), len(buttons), TIGHT), strict=True
        ):
            button.draw(canvas, rect)

    def _foot(self) -> Part:
        previous = partial(self._turn_to, self.index - 1) if self.index else None
        onward = Button("next", _("Done"), self.back, icon="check", primary=True)
        if self.index + 1 < len(self.pages):
            onward = Button(
                "next", _("Next"), partial(self._turn_to, self.index + 1), icon="next", primary=True
            )
        return Row(
            Text(f"{self.index + 1} / {len(self.pages)}", colour=theme.SOFT).growing(),
            Sized(Button("previous", _("Previous"), previous, icon="back"), wide=_TURN_BUTTON),
            Sized(onward, wide=_TURN_BUTTON),
        )

    def _turn_to(self, index: int) -> None:
        self.index = min(max(index, 0), len(self.pages) - 1)


def _draw_words(page: Page, canvas: Canvas, room: FRect) -> None:
    """The paragraphs and then the rulings, in the largest type that fits."""
    for size in range(theme.LARGE, theme.SMALL - 3, -1):
        rulings = (Text(_("Ruling: {words}", words=words), Style(size - 2)) for words in page.rulings)
        text = Column(
            *(Text(say(words), Style(size)) for words in page.paragraphs),
            *(Panel(ruling, theme.PAPER, theme.GOLD, margin=GAP) for ruling in rulings),
            gap=WIDE,
        )
        if text.height(canvas, room.w) <= room.h:
            break
    text.draw(canvas, centred(room, height=text.height(canvas, room.w)))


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
