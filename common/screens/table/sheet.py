"""The result: the winner's view, the standings and what to do next, with the itemised score a click away."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from common.core.game import AnyGame, Sheet, View
from common.core.phrase import Phrase
from common.core.record import Player
from common.i18n import _, ngettext, say, sentence
from common.plugin.manifest import manifest
from common.screens.dialog import Option, buttons
from common.screens.table import weather
from common.screens.table.pad import draw_pad
from common.screens.table.remarks import Remark, draw_remarks
from common.screens.table.seated import draw_on_the_lawn
from common.screens.table.standings import Standing, draw_standing, names_by_side, standings
from common.session.names import verdict
from common.table.stills import featured_table
from common.table.table import Table
from common.ui import overlays, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Pointing, Target
from common.ui.drawing import drawing
from common.ui.kit import Button, Row
from common.ui.layout import (
    BUTTON,
    FILL,
    GAP,
    WIDE,
    bottom,
    box,
    centred,
    column,
    columns,
    inset,
    row,
    rows,
    span,
    square,
    top,
)
from common.ui.motion import ease_out
from common.ui.scene import Scene

_BANNER, _FOOT = 76, 108  # the heights that the picture keeps clear
_PLATE = (220, 74)
_PARTNER = 110  # the room that another name and face take on a plate
_CHOICES = 252
_IN_THE_CORNER, _BESIDE_DETAILS = ("leave", "see-table"), ("copy", "share")  # options, by their ids


@dataclass(frozen=True)
class Ending:
    """A finished game, as far as its result shows it."""

    game: AnyGame
    view: View
    sheet: Sheet
    players: Callable[[], Sequence[Player]]  # a name may change with the language
    local: Collection[int]  # the seats whose win or loss it is
    table: Table | None = None  # if its pieces are known
    remarks: Callable[[], Sequence[Remark]] = tuple  # the weightiest first

    @property
    def lost(self) -> bool:
        winners = {seat for side in self.sheet.winners for seat in self.view.sides[side]}
        return bool(self.local) and winners.isdisjoint(self.local)


class ScoreSheet(Scene):
    def __init__(
        self,
        app: App,
        ending: Ending,
        options: Sequence[Option],
        news: Callable[[], Phrase | None] = lambda: None,
        revise: Callable[[Sequence[Option]], Sequence[Option]] = lambda options: options,
    ) -> None:
        """The first option is the likeliest. The table underneath may have `news`, and `revise` them."""
        super().__init__(app)
        self._ending = ending
        self._offered, self._revise = options, revise
        self._news = news
        self._detailed = False
        self._opened_at = app.ambience.time
        self._rise = self.timeline.tween(1, 0, 0.6, ease_out, delay=0.15)
        self._feature(ending.sheet.winners[0])
        app.sounds.play("lose" if ending.lost else "win")

    def back(self) -> None:
        if self._detailed:
            self._toggle_details()
        else:
            self.app.pop()

    def prepare(self, screen: FRect) -> None:
        if self._table:
            self._table.prepare(_picture_area(screen), Pointing())

    def draw(self, canvas: Canvas) -> None:
        ending = self._ending
        ranked = standings(ending.game, ending.view, ending.sheet, ending.players())
        if self._table:
            self._table.draw(canvas)
        else:
            draw_on_the_lawn(canvas, _picture_area(canvas.rect), manifest(ending.game), ranked, self._side)
        if ending.lost:
            weather.draw_rain(canvas, self._opened_at)
        else:
            weather.draw_petal_shower(canvas, self._opened_at)
        strip = box((canvas.rect.centerx, 25 if self._detailed else _BANNER + 28), 760, 36)
        if self._detailed:
            self._draw_details(canvas, ranked)
        else:
            self._draw_banner(canvas, ranked)
            self._draw_foot(canvas, ranked)
            strip.y += draw_remarks(canvas, strip.inflate(120, 0), ending.remarks())
        self._draw_news(canvas, strip)

    @property
    def _options(self) -> Sequence[Option]:
        return self._revise(self._offered)

    def _feature(self, side: int) -> None:
        table, pictured = self._ending.table, manifest(self._ending.game).has_finest_view
        self._side, self._table = side, featured_table(table, side) if table and pictured else None

    def _toggle_details(self) -> None:
        self._detailed = not self._detailed
        if not self._detailed:
            self.controls.focus_on("details")

    def _draw_banner(self, canvas: Canvas, ranked: Sequence[Standing]) -> None:
        ending = self._ending
        headline, margin = verdict(ending.game, ending.sheet, names_by_side(ranked)), _margin(ending.sheet)
        words = max(canvas.measure(headline, theme.TITLE, bold=True).x, canvas.measure(margin).x)
        banner = box((canvas.rect.centerx, 44), min(words + (56 if ending.lost else 140), 800), 68)
        widgets.raised_panel(canvas, banner, radius=14)
        canvas.panel(inset(banner, 4), None, theme.EDGE if ending.lost else theme.GOLD, radius=11, line=1.5)
        first, second = column(inset(banner, 20 if ending.lost else 62, 6), FILL, 22, gap=0)
        canvas.text(headline, first, theme.TITLE, bold=True, align="centre")
        canvas.text(
            margin, second, colour=theme.VERMILION if ending.sheet.tie_break else theme.SOFT, align="centre"
        )
        if not ending.lost:
            for x in (banner.left + 36, banner.right - 36):
                canvas.image("common/laurel", square((x, banner.centery), 46))
        corner = [
            Button(each.id, say(each.label), each.action, icon=each.icon, icon_only=True)
            for each in self._among(_IN_THE_CORNER)
        ]
        # On the left, so that one click too many on the count's Skip cannot leave the table.
        Row(*corner, gap=6).draw(canvas, widgets.header_controls(canvas))

    def _draw_foot(self, canvas: Canvas, ranked: Sequence[Standing]) -> None:
        foot = inset(bottom(canvas.rect, _FOOT), WIDE, 12).move(0, _FOOT * self._rise.value)
        width = _PLATE[0] + _PARTNER * max(len(each.players) - 1 for each in ranked)
        strip = centred(foot, span(len(ranked), width) + WIDE + _CHOICES)
        plates, choices = row(strip, FILL, _CHOICES, gap=WIDE)
        for plate, standing in zip(columns(bottom(plates, _PLATE[1]), len(ranked)), ranked, strict=True):
            self._draw_plate(canvas, plate, standing)
        main, others = column(choices, FILL, 36, gap=GAP)
        first, beside = self._options[0], self._among(_BESIDE_DETAILS)[:1]
        details, *places = columns(others, 1 + len(beside), 6)
        widgets.button(
            canvas,
            first.id,
            main,
            say(first.label),
            first.action,
            icon=first.icon,
            primary=True,
            size=theme.LARGE,
        )
        widgets.button(canvas, "details", details, _("Details"), self._toggle_details, icon="log")
        for place, option in zip(places, beside, strict=True):
            widgets.button(canvas, option.id, place, say(option.label), option.action, icon=option.icon)

    def _draw_plate(self, canvas: Canvas, plate: FRect, standing: Standing) -> None:
        """A click shows that side's view. The plate of the one on show stands out of the row."""
        key, shown = f"side:{standing.side}", standing.side == self._side
        if shown or canvas.pointing.hover == key:
            plate = plate.move(0, -10 if shown else -3)
        widgets.raised_panel(canvas, plate, theme.GLOW if standing.won else theme.LIGHT, radius=14)
        canvas.panel(plate, None, standing.colour if shown else theme.EDGE, radius=14, line=3 if shown else 1)
        draw_standing(canvas, inset(plate, 10, 7), standing)
        widgets.number_badge(canvas, (plate.x + 9, plate.y + 5), standing.rank, colour=standing.colour)
        tip = "" if shown or not self._table else _("See their view")
        canvas.add(Target(key, plate, partial(self._feature, standing.side), tip, radius=14))

    def _draw_details(self, canvas: Canvas, ranked: Sequence[Standing]) -> None:
        rect = box(canvas.rect.center, 700 + 65 * len(ranked), 540)
        canvas.add(Target("outside", canvas.rect, self._toggle_details, focusable=False))
        canvas.add(Target("paper", rect))
        canvas.cached_panel(rect.inflate(60, 60), drawing(self._draw_paper, rect, ranked))
        places = FRect(
            rect.right - 268, rect.y + 106, 240, min(span(len(self._options), BUTTON), rect.h - 130)
        )
        for button, place in zip(buttons(self._options), rows(places, len(self._options)), strict=True):
            button.draw(canvas, place)
        back = FRect(rect.x + 24, rect.y + 26, 40, 38)
        widgets.button(canvas, "back", back, "", self._toggle_details, icon="back", tip=_("Back"))

    def _draw_paper(self, canvas: Canvas, rect: FRect, ranked: Sequence[Standing]) -> None:
        sheet = self._ending.sheet
        title, line, body = column(widgets.sheet_of_paper(canvas, *rect.size), 42, 28, FILL, gap=4)
        headline = verdict(self._ending.game, sheet, names_by_side(ranked))
        canvas.text(headline, inset(title, 48, 0), theme.TITLE, bold=True, align="centre")
        if remark := sheet.tie_break or sheet.note:
            canvas.text(
                say(remark), line, colour=theme.VERMILION if sheet.tie_break else theme.SOFT, align="centre"
            )
        draw_pad(canvas, row(body, FILL, 240, gap=24)[0], sheet, ranked)

    def _draw_news(self, canvas: Canvas, strip: FRect) -> None:
        if news := self._news():
            plate = centred(strip, canvas.measure(sentence(news), bold=True).x + 40)
            canvas.panel(plate, theme.GLOW, theme.GOLD)
            canvas.text(sentence(news), inset(plate, 12, 0), bold=True, align="centre")
        overlays.keep_for_messages(
            canvas, strip.move(0, 42) if news and not self._detailed else strip, fill=False
        )

    def _among(self, ids: Sequence[str]) -> list[Option]:
        return [option for each in ids for option in self._options[1:] if option.id == each]


def _picture_area(screen: FRect) -> FRect:
    return top(screen, screen.h - _BANNER - _FOOT).move(0, _BANNER)


def _margin(sheet: Sheet) -> str:
    if sheet.tie_break:
        return say(sheet.tie_break)
    best, second = sorted(sheet.scores, reverse=True)[:2]
    return ngettext("Won by {count} point", "Won by {count} points", best - second)
