"""The result: the winner's view, the standings and what to do next, with the itemised score a click away."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from common.core.game import AnyGame, Sheet, View
from common.core.phrase import Phrase
from common.core.record import Player
from common.i18n import _, ngettext, say, sentence
from common.plugin.manifest import manifest
from common.profile.achievements import Achievement
from common.screens.dialog import Option, buttons
from common.screens.table import weather
from common.screens.table.pad import draw_itemised_sheet
from common.screens.table.plate import Plate
from common.screens.table.remarks import Remark, draw_remarks
from common.screens.table.seated import draw_on_the_lawn
from common.screens.table.standings import Standing, names_by_side, standings
from common.screens.table.tally import draw_tally
from common.session.names import verdict
from common.session.series import Played
from common.table.stills import featured_table
from common.table.table import Table
from common.ui import overlays, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Pointing, Target
from common.ui.kit import Button, Column, Part, Row, Sized, Space
from common.ui.layout import FILL, WIDE, bottom, box, centred, column, inset, square, top
from common.ui.motion import ease_out
from common.ui.scene import Scene

_BANNER, _FOOT = 76, 136  # the heights that the picture keeps clear
_TALLY, _REMARKS, _SKY = 74, 38, 38  # the heights of the tally, of two remarks, and of the room for them
_LEAST_MAIN, _LEAST_OTHER = 220, 124  # the widths of the foot's buttons
# Where an option stands, by its id. The first leads the foot, and any other is under Details.
_IN_THE_CORNER, _IN_THE_FOOT = ("leave", "see-table"), ("review", "copy", "share")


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
    ratings: Callable[[], Mapping[int, Achievement]] = dict  # by seat, those that the game has changed
    series: Sequence[Played] = ()  # the games that this table has finished in a row, up to this one

    @property
    def lost(self) -> bool:
        winners = {seat for side in self.sheet.winners for seat in self.view.sides[side]}
        return bool(self.local) and winners.isdisjoint(self.local)


class ScoreSheet(Scene):
    def __init__(
        self,
        app: App,
        ending: Ending,
        options: Callable[[], Sequence[Option]],
        news: Callable[[], Phrase | None] = lambda: None,
    ) -> None:
        """The first option is the likeliest. The table underneath may change them, and may have `news`."""
        super().__init__(app)
        self._ending = ending
        self._offered = options
        self._news = news
        self._detailed = False
        self.own_keys = ("return", "space")  # at first, so that one Enter too many starts no rematch
        self._opened_at = app.ambience.time
        self._rise = self.timeline.tween(1, 0, 0.6, ease_out, delay=0.15)
        self._feature(ending.sheet.winners[0])

    @property
    def title(self) -> str:
        ending = self._ending
        ranked = standings(ending.game, ending.view, ending.sheet, ending.players())
        return f"{_('Result')}: " + ", ".join(f"{each.name} {each.score}" for each in ranked)

    def open(self) -> None:
        self.app.sounds.play("lose" if self._ending.lost else "win")
        self.app.push(self)

    def rehearse(self, canvas: Canvas) -> None:
        self.prepare(canvas.rect)
        self.draw(canvas)

    def back(self) -> None:
        if self._detailed:
            self._toggle_details()
        else:
            self.app.pop()

    def update(self) -> None:
        if self.timeline.time >= self.app.enter_guard_seconds:
            self.own_keys = ()

    def prepare(self, screen: FRect) -> None:
        if self._table:
            # The picture's own figures stay clear of the tally and the remarks, and give way to the details.
            above = _TALLY * (len(self._ending.series) > 1) + _REMARKS * (
                (len(self._ending.remarks()) + 1) // 2
            )
            area = _picture_area(screen)
            self._table.context = replace(self._table.context, scoring_help=not self._detailed)
            self._table.prepare(bottom(area, area.h - max(0, above - _SKY)), Pointing())

    def draw(self, canvas: Canvas) -> None:
        ending = self._ending
        ranked = standings(ending.game, ending.view, ending.sheet, ending.players())
        if self._table:
            self._table.draw(canvas)
        else:
            draw_on_the_lawn(canvas, _picture_area(canvas.rect), manifest(ending.game), ranked, self._side)
        if ending.lost:
            weather.draw_evening(canvas, self._opened_at)
        else:
            weather.draw_petal_shower(canvas, self._opened_at)
        strip = box((canvas.rect.centerx, 22 if self._detailed else _BANNER + 28), 760, 36)
        if self._detailed:
            self._draw_details(canvas, ranked)
        else:
            self._draw_banner(canvas, ranked)
            self._draw_foot(canvas, ranked)
            strip.y += draw_tally(canvas, strip.inflate(120, 0), ending.series)
            strip.y += draw_remarks(canvas, strip.inflate(120, 0), ending.remarks())
        self._draw_news(canvas, strip)

    @property
    def _options(self) -> Sequence[Option]:
        return self._offered()

    def _feature(self, side: int) -> None:
        table, pictured = self._ending.table, manifest(self._ending.game).has_finest_view
        self._side, self._table = side, featured_table(table, side) if table and pictured else None

    def _toggle_details(self) -> None:
        self._detailed = not self._detailed
        self.controls.focus_on("back" if self._detailed else "details")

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
        corner = [replace(button, icon_only=True) for button in self._buttons(_IN_THE_CORNER)]
        # On the left, so that one click too many on the count's Skip cannot leave the table.
        Row(*corner, gap=6).draw(canvas, widgets.header_controls(canvas))

    def _draw_foot(self, canvas: Canvas, ranked: Sequence[Standing]) -> None:
        ratings = self._ending.ratings()
        plates = [
            Plate(
                each,
                ratings,
                partial(self._feature, each.side),
                shown=each.side == self._side,
                tip=_("See their view") if self._table and each.side != self._side else "",
            )
            for each in ranked
        ]
        others = [
            *self._buttons(_IN_THE_FOOT),
            Button("details", _("Details"), self._toggle_details, icon="log"),
        ]
        choices = Row(
            _at_least(canvas, buttons(self._options)[0], _LEAST_MAIN),
            *(_at_least(canvas, button, _LEAST_OTHER) for button in others),
        )
        foot = Column(_in_the_middle(Row(*plates, equal=True)), _in_the_middle(choices), gap=10)
        room = inset(canvas.rect, WIDE, 12)
        place = bottom(room, foot.height(canvas, room.w))
        foot.draw(canvas, place.move(0, (place.h + WIDE) * self._rise.value))

    def _draw_details(self, canvas: Canvas, ranked: Sequence[Standing]) -> None:
        elsewhere = (*_IN_THE_CORNER, *_IN_THE_FOOT)
        choices = [button for button in buttons(self._options)[1:] if button.id not in elsewhere]
        back = Button("back", _("Back"), self._toggle_details, icon="back", default=True)
        canvas.add(Target("outside", canvas.rect, self._toggle_details, focusable=False, label=_("Back")))
        foot = Row(back, Space(), *choices)
        draw_itemised_sheet(canvas, self._ending.game, self._ending.sheet, ranked, foot)

    def _draw_news(self, canvas: Canvas, strip: FRect) -> None:
        if news := self._news():
            plate = centred(strip, canvas.measure(sentence(news), bold=True).x + 40)
            canvas.panel(plate, theme.GLOW, theme.GOLD)
            canvas.text(sentence(news), inset(plate, 12, 0), bold=True, align="centre")
        overlays.keep_for_messages(
            canvas, strip.move(0, 42) if news and not self._detailed else strip, fill=False
        )

    def _buttons(self, ids: Sequence[str]) -> list[Button]:
        """Those of the options with these ids, in that order."""
        offered = {button.id: button for button in buttons(self._options)[1:]}
        return [offered[each] for each in ids if each in offered]


def _at_least(canvas: Canvas, part: Part, width: float) -> Part:
    return Sized(part, max(part.width(canvas) / canvas.text_scale, width))


def _in_the_middle(part: Part) -> Part:
    return Row(Space(), part, Space(), gap=0)


def _picture_area(screen: FRect) -> FRect:
    return top(screen, screen.h - _BANNER - _FOOT).move(0, _BANNER)


def _margin(sheet: Sheet) -> str:
    if sheet.tie_break:
        return say(sheet.tie_break)
    best, second = sorted(sheet.scores, reverse=True)[:2]
    return ngettext("Won by {count} point", "Won by {count} points", best - second)
