"""The review of a game: how a player's chances moved, and what would have been better."""

from functools import partial

from pygame import FRect

from common.core.match import Match
from common.features.review.graph import Graph
from common.features.review.habits import mistakes_of
from common.features.review.habits_sheet import HabitsSheet
from common.features.review.judging import (
    COSTLIEST,
    NOTABLE,
    BackgroundReview,
    Decision,
    costliest,
    lead_of,
    total_loss,
)
from common.features.review.keeping import Keeper
from common.features.review.move import Comparison, FullTable, lost, prospects
from common.features.review.why import WhyPage
from common.i18n import _, say, sentence
from common.plugin.manifest import manifest
from common.profile.names import shown_name
from common.session.names import short, shown_sheet
from common.table.table import table_area
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.kit import NARROW_SHEET, SUBHEADING, Text, draw_sheet
from common.ui.layout import CAPTION, FILL, GAP, TIGHT
from common.ui.scene import Scene

_SEATS = 372
_MISTAKE = 34
_KEEP = 56
_COACHING = 36
_NARROW_PICTURE = 800  # one that is narrower has the whole height


class ReviewPage(Scene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.review = BackgroundReview(match, app.runner)
        self.keeper = Keeper(app, match)
        self.load(self.keeper.show, self.keeper.read, needed=False)
        self.seat = self._likeliest_reader()
        self.comparison: Comparison | None = None
        self._chosen: Decision | None = None  # until the reader chooses, the page shows the costliest move
        self._compare()

    @property
    def moves(self) -> list[Decision]:
        return [each for each in self.review.decisions if each.move.seat == self.seat]

    @property
    def judged(self) -> bool:
        return all(each in self.review.verdicts for each in self.moves)

    @property
    def mistakes(self) -> list[Decision]:
        """The costliest moves, once all of this seat's have been judged."""
        return costliest(self.review.verdicts, self.seat) if self.judged else []

    def update(self) -> None:
        if self.review.poll(self.seat):
            self._compare()
            self.app.redraw()

    def prepare(self, screen: FRect) -> None:
        self.keeper.prepare(self.mistakes)

    def close(self) -> None:
        self.review.cancel()

    def select(self, decision: Decision) -> None:
        self._chosen = decision
        self._compare()

    def draw(self, canvas: Canvas) -> None:
        if not self.review.decisions:
            widgets.page(canvas, _("Review"), self.back)
            canvas.targets["back"].default = True
            draw_sheet(canvas, "", Text(_("No moves yet."), SUBHEADING, align="centre"), NARROW_SHEET)
            return
        widgets.faint_landscape(canvas)
        self._draw_header(canvas, self.comparison)
        player, table, cards = self._places(layout.inset(table_area(canvas.rect), 12, 10))
        self._draw_player(canvas, player)
        if not self.comparison:
            canvas.panel(table)
            canvas.text(_("No moves yet."), table, theme.LARGE, theme.SOFT, align="centre")
            return
        self.comparison.draw_table(canvas, table)
        canvas.panel(table.inflate(4, 4), None, theme.EDGE, radius=5, line=2.5)
        canvas.add(Target("table", table, partial(self._enlarge, self.comparison), focusable=False))
        self.comparison.draw_cards(canvas, cards)

    def _places(self, room: FRect) -> tuple[FRect, FRect, FRect]:
        """The player's figures, the table and the two moves. The moves go where they cost the table least."""
        if manifest(self.match.game).picture_width < _NARROW_PICTURE:
            side, table = layout.row(room, max(404, 0.36 * room.w), FILL, gap=12)
            player, cards = layout.column(side, FILL, 164)
        else:
            player, side = layout.row(room, 316, FILL, gap=12)
            table, cards = layout.column(side, FILL, 112, gap=10)
        return player, table, cards

    def _likeliest_reader(self) -> int:
        """The seat to show first: a person rather than a bot, and of several the one who scored least."""
        view = self.match.view(None)
        score = {
            seat: total
            for seats, total in zip(view.sides, view.sheet().scores, strict=True)
            for seat in seats
        }
        return min(score, key=lambda seat: (bool(self.match.players[seat].bot), score[seat], seat))

    def _choose_seat(self, seat: int) -> None:
        self.seat, self._chosen = seat, None
        self._compare()

    def _compare(self) -> None:
        decision = self._chosen or next(iter(self.mistakes or self.moves), None)
        if not decision:
            self.comparison = None
            return
        verdict, shown = self.review.verdicts.get(decision), self.comparison
        if not shown or (shown.decision, shown.verdict) != (decision, verdict):
            self.comparison = Comparison(self.app, self.match, decision, verdict)

    def _final_lead(self) -> int | None:
        view = self.match.view(None)
        if view.to_move:
            return None
        side = next(side for side, seats in enumerate(view.sides) if self.seat in seats)
        return lead_of(view.sheet().scores, side)

    def _draw_header(self, canvas: Canvas, comparison: Comparison | None) -> None:
        bar, controls = widgets.header_bar(canvas), widgets.header_controls(canvas)
        back, words, seats, tools, try_it = layout.row(controls, 40, FILL, _SEATS, 132, 168)
        widgets.button(canvas, "back", back, "", self.back, icon="back", default=True, tip=_("Back"))
        judged, count = len(self.review.verdicts), len(self.review.decisions)
        progress = _("Judging moves: {judged} of {count}", judged=judged, count=count)
        title, line = layout.column(layout.inset(words, 2, -5), 27, FILL, gap=0)
        canvas.text(
            comparison.title if comparison else shown_name(self.match.players[self.seat]),
            title,
            theme.LARGE,
            bold=True,
            elide=True,
        )
        outlook = prospects(comparison.verdict) if comparison and comparison.verdict else _("Review")
        canvas.text(outlook if self.review.done else progress, line, theme.BODY, theme.SOFT)
        if not self.review.done:
            canvas.fill(layout.left(layout.bottom(bar, 3), bar.w * judged / count), theme.MOSS)
        self._draw_seats(canvas, seats)
        if not comparison:
            return
        steps = {
            "step-back": (_("This player's move before"), self._step(comparison.decision, -1)),
            "step-forward": (_("This player's next move"), self._step(comparison.decision, 1)),
            "fullscreen": (_("See it at full size"), partial(self._enlarge, comparison)),
        }
        widgets.icon_buttons(canvas, tools.right, tools.centery + 1, steps)
        label = _("Try it from here")
        widgets.button(canvas, "try", try_it, label, comparison.try_it, icon="play")

    def _draw_player(self, canvas: Canvas, room: FRect) -> None:
        words = 44 if room.w > 400 else 62
        foot = _COACHING + 2 * GAP if self.match.game.load_coaching else TIGHT
        chart, panel = layout.column(room, FILL, layout.span(COSTLIEST, _MISTAKE, 6) + words + foot + 16)
        summary, listing, buttons = layout.column(
            layout.inset(panel, 10, TIGHT), words, FILL, foot, gap=TIGHT
        )
        canvas.panel(panel)
        selected = self.comparison.decision if self.comparison else None
        mistakes = self.mistakes
        graph = Graph(self.moves, self.review.verdicts, self._final_lead(), mistakes, selected, self.select)
        graph.draw(canvas, chart)
        canvas.text(self._summary(), summary, wrap=True)
        for rank, (each, rect) in enumerate(
            zip(mistakes, layout.rows(listing, COSTLIEST, 6), strict=False), 1
        ):
            # Enter walks through these moves, and then leaves.
            follows = selected is mistakes[rank - 2] if rank > 1 else selected not in mistakes
            if self.keeper.serves(self.seat):
                rect, keep = layout.row(rect, FILL, _KEEP, gap=TIGHT)
                self._draw_keep(canvas, keep, each, rank)
            self._draw_mistake(canvas, rect, each, rank, selected=each is selected, default=follows)
        if self.match.game.load_coaching:
            self._draw_coaching(canvas, layout.centred(buttons, height=_COACHING))

    def _draw_coaching(self, canvas: Canvas, room: FRect) -> None:
        why, habits = layout.columns(room, 2)
        shown = self.comparison
        costly = shown and shown.verdict and shown.verdict.loss >= NOTABLE
        explain = partial(self._explain, shown) if shown and costly else None
        widgets.button(canvas, "why", why, _("Show why"), explain, icon="hint", primary=True, default=False)
        action = self._open_habits if self.judged else None
        widgets.button(canvas, "habits", habits, _("Habits"), action, icon="history")

    def _draw_seats(self, canvas: Canvas, room: FRect) -> None:
        """A button for each player, with the points that they gave up."""
        players, verdicts = self.match.players, self.review.verdicts
        room = layout.inset(layout.right(room, min(room.w, layout.span(len(players), 140))), 0, -4)
        for seat, rect in enumerate(layout.columns(room, len(players), TIGHT) if len(players) > 1 else ()):
            chosen = seat == self.seat
            choose = partial(self._choose_seat, seat)
            tip = _("{name}: points given up in all", name=shown_name(players[seat]))
            widgets.button(canvas, f"seat:{seat}", rect, "", choose, selected=chosen, tip=tip)
            ink, line = (
                theme.WHITE if chosen else theme.INK,
                layout.top(layout.inset(rect, TIGHT, 3), CAPTION),
            )
            canvas.text(shown_name(players[seat]), line, colour=ink, bold=True, align="centre", elide=True)
            judged = all(each in verdicts for each in self.review.decisions if each.move.seat == seat)
            loss = lost(total_loss(verdicts, seat)) if judged else "…"
            canvas.text(loss, line.move(0, 20), theme.SMALL, ink, align="centre")

    def _summary(self) -> str:
        verdicts, lead = self.review.verdicts, self._final_lead()
        if self.review.failed:
            return _("The review stopped. Open it again to retry.")
        if not self.judged:
            return _("Crane is going through the moves, seeing only what the player could see.")
        if self.match.resigned and (why := shown_sheet(self.match).tie_break):
            outcome = say(why)
        elif lead is None:
            outcome = _("The game is not over.")
        elif lead:
            outcome = (
                _("Finished {points} ahead.", points=lead)
                if lead > 0
                else _("Finished {points} behind.", points=-lead)
            )
        else:
            outcome = _("Finished level.")
        if not self.mistakes:
            return outcome + " " + _("No move gave up as much as half a point.")
        cost = _(
            "{name} gave up {total} points in all, {share} of them in these moves:",
            name=short(shown_name(self.match.players[self.seat]), 10),
            total=f"{total_loss(verdicts, self.seat):.1f}",
            share=f"{sum(verdicts[each].loss for each in self.mistakes):.1f}",
        )
        return f"{outcome} {cost}"

    def _draw_mistake(
        self, canvas: Canvas, rect: FRect, decision: Decision, rank: int, *, selected: bool, default: bool
    ) -> None:
        key, choose = f"mistake:{rank}", partial(self.select, decision)
        words = sentence(self.match.game.describe_move(decision.move))
        widgets.button(canvas, key, rect, "", choose, selected=selected, default=default, name=words)
        ink = theme.WHITE if selected else theme.INK
        badge, line, figure, _margin = layout.row(rect, 42, FILL, 46, GAP, gap=0)
        widgets.number_badge(canvas, badge.center, rank, 28, theme.VERMILION)
        canvas.text(words, line, theme.BODY, ink, elide=True)
        loss = lost(self.review.verdicts[decision].loss)
        canvas.text(loss, figure, theme.BODY, ink if selected else theme.VERMILION, bold=True, align="right")

    def _draw_keep(self, canvas: Canvas, rect: FRect, decision: Decision, rank: int) -> None:
        verdict = self.review.verdicts[decision]
        kept, toggle = self.keeper.has(decision), partial(self.keeper.toggle, decision, verdict)
        label, tip = (
            (_("Kept"), _("Remove this position"))
            if kept
            else (_("Keep"), _("Keep this position, to try again"))
        )
        widgets.button(canvas, f"keep:{rank}", rect, label, toggle, selected=kept, tip=tip, size=theme.BODY)

    def _step(self, decision: Decision, by: int) -> widgets.Action | None:
        moves = self.moves
        index = moves.index(decision) + by
        return partial(self.select, moves[index]) if 0 <= index < len(moves) else None

    def _explain(self, comparison: Comparison) -> None:
        """This move, then the costliest that come after it in the list, and then the habits."""
        mistakes, shown = self.mistakes, comparison.decision
        self.select(shown)
        later = mistakes[mistakes.index(shown) + 1 :] if shown in mistakes else mistakes
        others = (Comparison(self.app, self.match, each, self.review.verdicts[each]) for each in later)
        self.app.push(WhyPage([comparison, *others], self._open_habits if self.judged else None))

    def _open_habits(self) -> None:
        made = mistakes_of(self.review.verdicts[each] for each in self.moves)
        self.app.push(HabitsSheet(self.app, self.match, self.seat, made))

    def _enlarge(self, comparison: Comparison) -> None:
        self.select(comparison.decision)
        self.app.push(FullTable(comparison))
