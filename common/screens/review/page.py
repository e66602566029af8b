"""The review of a game: how a player's chances moved, and what would have been better."""

from functools import partial

from pygame import FRect

from common.bots.review import COSTLIEST, BackgroundReview, Decision, costliest, total_loss
from common.core.match import Match
from common.i18n import _, sentence
from common.screens.review.graph import Graph, draw_rank
from common.screens.review.move import TABLE_SIZE, Comparison, FullTable, lost
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import CAPTION, FILL, GAP, TIGHT, WIDE
from common.ui.scene import Scene

_BAR = 38
_CARDS = 112
_SLIP = 36


class ReviewPage(Scene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.review = BackgroundReview(match, app.runner)
        self.seat = self._likeliest_reader()
        self.comparison: Comparison | None = None
        self._chosen: Decision | None = None  # until the reader chooses, the page shows the costliest move
        self._compare()

    @property
    def moves(self) -> list[Decision]:
        return [each for each in self.review.decisions if each.move.seat == self.seat]

    @property
    def slips(self) -> list[Decision]:
        """The costliest moves, once all of this seat's have been judged."""
        judged = all(each in self.review.verdicts for each in self.moves)
        return costliest(self.review.verdicts, self.seat) if judged else []

    def update(self) -> None:
        if self.review.poll(self.seat):
            self._compare()
            self.app.redraw()

    def close(self) -> None:
        self.review.cancel()

    def select(self, decision: Decision) -> None:
        self._chosen = decision
        self._compare()

    def draw(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, _("Review"), self.back, width=1140)
        canvas.targets["back"].default = True
        self._draw_progress(canvas)
        if not self.review.decisions:
            note = widgets.sheet_of_paper(canvas, 360, 120)
            canvas.text(_("No moves yet."), note, theme.LARGE, theme.SOFT, align="centre")
            return
        table_height = min(room.h - _BAR - _CARDS - 2 * GAP, 0.635 * room.w * TABLE_SIZE[1] / TABLE_SIZE[0])
        width = table_height * TABLE_SIZE[0] / TABLE_SIZE[1]
        player, move = layout.row(room, FILL, width, gap=WIDE)
        self._draw_player(canvas, player)
        if self.comparison:
            self._draw_move(canvas, self.comparison, move)

    def _likeliest_reader(self) -> int:
        """A person rather than a bot, and of several the one who scored least."""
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
        decision = self._chosen or next(iter(self.slips or self.moves), None)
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
        scores = list(view.sheet().scores)
        own = scores.pop(next(side for side, seats in enumerate(view.sides) if self.seat in seats))
        return own - max(scores)

    def _draw_progress(self, canvas: Canvas) -> None:
        review, rect = self.review, layout.right(layout.inset(widgets.header_controls(canvas), 12, 0), 200)
        if review.failed:
            words = _("The review stopped. Open it again to retry.")
            canvas.text(
                words, layout.inset(rect, 0, -5), theme.SMALL + 1, theme.VERMILION, bold=True, wrap=True
            )
        elif not review.done:
            judged, count = len(review.verdicts), len(review.decisions)
            words = _("Judging moves: {judged} of {count}", judged=judged, count=count)
            line, bar = layout.column(rect, CAPTION, FILL, gap=TIGHT)
            canvas.text(words, line, theme.SMALL + 1, theme.SOFT)
            widgets.progress_bar(canvas, bar, judged / count)

    def _draw_player(self, canvas: Canvas, room: FRect) -> None:
        if len(self.match.players) > 1:
            seats, room = layout.column(room, 48, FILL)
            self._draw_seats(canvas, seats)
        chart, panel = layout.column(room, FILL, layout.span(COSTLIEST, _SLIP, 6) + 82)
        summary, listing, _margin = layout.column(layout.inset(panel, 10, TIGHT), 62, FILL, TIGHT, gap=TIGHT)
        canvas.panel(panel)
        selected = self.comparison.decision if self.comparison else None
        slips = self.slips
        graph = Graph(self.moves, self.review.verdicts, self._final_lead(), slips, selected, self.select)
        graph.draw(canvas, chart)
        canvas.text(self._summary(), summary, wrap=True)
        for rank, (each, rect) in enumerate(zip(slips, layout.rows(listing, COSTLIEST, 6), strict=False), 1):
            # Enter walks through these moves, and then leaves.
            follows = selected is slips[rank - 2] if rank > 1 else selected not in slips
            self._draw_slip(canvas, rect, each, rank, selected=each is selected, default=follows)

    def _draw_seats(self, canvas: Canvas, room: FRect) -> None:
        """A button for each player, with the points that they gave up."""
        players, verdicts = self.match.players, self.review.verdicts
        for seat, rect in enumerate(layout.columns(room, len(players), TIGHT)):
            chosen = seat == self.seat
            choose = partial(self._choose_seat, seat)
            tip = _("{name}: points given up in all", name=players[seat].name)
            widgets.button(canvas, f"seat:{seat}", rect, "", choose, selected=chosen, tip=tip)
            ink, line = (
                theme.WHITE if chosen else theme.INK,
                layout.top(layout.inset(rect, TIGHT, 3), CAPTION),
            )
            canvas.text(players[seat].name, line, colour=ink, bold=True, align="centre", elide=True)
            judged = all(each in verdicts for each in self.review.decisions if each.move.seat == seat)
            loss = lost(total_loss(verdicts, seat)) if judged else "…"
            canvas.text(loss, line.move(0, 21), theme.SMALL, ink, align="centre")

    def _summary(self) -> str:
        verdicts, lead = self.review.verdicts, self._final_lead()
        if not all(each in verdicts for each in self.moves):
            return _("Master is going through the moves, seeing only what the player could see.")
        if lead is None:
            outcome = _("The game is not over.")
        elif lead:
            outcome = (
                _("Finished {points} ahead.", points=lead)
                if lead > 0
                else _("Finished {points} behind.", points=-lead)
            )
        else:
            outcome = _("Finished level.")
        if not self.slips:
            return outcome + " " + _("No move gave up as much as half a point.")
        cost = _(
            "Gave up {total} points in all, {share} of them in these moves:",
            total=f"{total_loss(verdicts, self.seat):.1f}",
            share=f"{sum(verdicts[each].loss for each in self.slips):.1f}",
        )
        return f"{outcome} {cost}"

    def _draw_slip(
        self, canvas: Canvas, rect: FRect, decision: Decision, rank: int, *, selected: bool, default: bool
    ) -> None:
        key, choose = f"slip:{rank}", partial(self.select, decision)
        widgets.button(canvas, key, rect, "", choose, selected=selected, default=default)
        ink = theme.WHITE if selected else theme.INK
        badge, line, figure, _margin = layout.row(rect, 42, FILL, 56, 10, gap=0)
        draw_rank(canvas, badge.center, rank, 28)
        words = sentence(self.match.game.describe_move(decision.move))
        canvas.text(words, line, theme.SMALL + 1, ink, elide=True)
        loss = lost(self.review.verdicts[decision].loss)
        canvas.text(loss, figure, theme.BODY, ink if selected else theme.VERMILION, bold=True, align="right")

    def _draw_move(self, canvas: Canvas, comparison: Comparison, room: FRect) -> None:
        bar, table, cards = layout.column(room, _BAR + 2, room.w * TABLE_SIZE[1] / TABLE_SIZE[0], FILL)
        try_it = layout.top(layout.right(bar, 176), _BAR)
        enlarge = partial(self._enlarge, comparison)
        tools = {
            "step-back": (_("This player's move before"), self._step(comparison.decision, -1)),
            "step-forward": (_("This player's next move"), self._step(comparison.decision, 1)),
            "fullscreen": (_("See it at full size"), enlarge),
        }
        end = widgets.icon_buttons(canvas, try_it.x - 6, try_it.centery + 1, tools)
        label = _("Try it from here")
        widgets.button(
            canvas, "try", try_it, label, comparison.try_it, icon="play", primary=True, default=False
        )
        title = layout.inset(layout.left(bar, end - bar.x - GAP), -2, 0)
        canvas.panel(title)
        canvas.text(comparison.title, title.inflate(-24, 0), theme.LARGE, bold=True, elide=True)
        comparison.draw_table(canvas, table)
        canvas.panel(table.inflate(4, 4), None, theme.EDGE, radius=5, line=2.5)
        canvas.add(Target("table", table, enlarge, focusable=False))
        comparison.draw_cards(canvas, cards)

    def _step(self, decision: Decision, by: int) -> widgets.Action | None:
        moves = self.moves
        index = moves.index(decision) + by
        return partial(self.select, moves[index]) if 0 <= index < len(moves) else None

    def _enlarge(self, comparison: Comparison) -> None:
        self.select(comparison.decision)
        self.app.push(FullTable(comparison))
