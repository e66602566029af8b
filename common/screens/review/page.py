"""The review of a game: how a player's chances moved, and what would have been better."""

from functools import partial

from pygame import FRect

from common.bots.review import COSTLIEST, BackgroundReview, Decision, costliest, total_loss
from common.core.match import Match
from common.i18n import _, sentence
from common.screens.review.graph import Graph, draw_rank
from common.screens.review.move import TABLE_SIZE, Comparison, FullTable, lost
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import columns, rows
from common.ui.scene import Scene

_GAP = 8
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
        table_height = min(room.h - _BAR - _CARDS - 2 * _GAP, 0.635 * room.w * TABLE_SIZE[1] / TABLE_SIZE[0])
        width = table_height * TABLE_SIZE[0] / TABLE_SIZE[1]
        self._draw_player(canvas, FRect(room.topleft, (room.w - width - 2 * _GAP, room.h)))
        if self.comparison:
            self._draw_move(canvas, self.comparison, FRect(room.right - width, room.y, width, room.h))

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
            self.comparison = Comparison(self.app, self.match, decision, verdict, self.timeline)

    def _final_lead(self) -> int | None:
        view = self.match.view(None)
        if view.to_move:
            return None
        scores = list(view.sheet().scores)
        own = scores.pop(next(side for side, seats in enumerate(view.sides) if self.seat in seats))
        return own - max(scores)

    def _draw_progress(self, canvas: Canvas) -> None:
        review, rect = self.review, FRect(canvas.rect.right - 224, 9, 200, 22)
        if review.failed:
            rect = FRect(rect.x, 6, rect.w, 48)
            words = _("The review stopped. Open it again to retry.")
            canvas.text(words, rect, theme.SMALL + 1, theme.VERMILION, bold=True, wrap=True)
        elif not review.done:
            judged, count = len(review.verdicts), len(review.decisions)
            words = _("Judging moves: {judged} of {count}", judged=judged, count=count)
            canvas.text(words, rect, theme.SMALL + 1, theme.SOFT)
            widgets.progress_bar(canvas, FRect(rect.x, rect.bottom + 4, rect.w, 12), judged / count)

    def _draw_player(self, canvas: Canvas, room: FRect) -> None:
        top = room.y
        if len(self.match.players) > 1:
            top = self._draw_seats(canvas, room) + _GAP
        listing = FRect(room.x + 10, 0, room.w - 20, COSTLIEST * (_SLIP + 6) - 6)
        listing.bottom = room.bottom - 12
        summary = FRect(listing.x + 2, listing.y - 66, listing.w - 4, 62)
        panel = FRect(room.x, summary.y - 4, room.w, room.bottom - summary.y + 4)
        canvas.panel(panel)
        selected = self.comparison.decision if self.comparison else None
        slips = self.slips
        graph = Graph(self.moves, self.review.verdicts, self._final_lead(), slips, selected, self.select)
        graph.draw(canvas, FRect(room.x, top, room.w, panel.y - top - _GAP))
        canvas.text(self._summary(), summary, wrap=True)
        for rank, (each, rect) in enumerate(zip(slips, rows(listing, COSTLIEST, 6), strict=False), 1):
            # Enter walks through these moves, and then leaves.
            follows = selected is slips[rank - 2] if rank > 1 else selected not in slips
            self._draw_slip(canvas, rect, each, rank, selected=each is selected, default=follows)

    def _draw_seats(self, canvas: Canvas, room: FRect) -> float:
        """A button for each player, with the points that they gave up. Returns the bottom edge."""
        players, verdicts = self.match.players, self.review.verdicts
        row = FRect(room.topleft, (room.w, 48))
        for seat, rect in enumerate(columns(row, len(players), 4)):
            chosen = seat == self.seat
            choose = partial(self._choose_seat, seat)
            tip = _("{name}: points given up in all", name=players[seat].name)
            widgets.button(canvas, f"seat:{seat}", rect, "", choose, selected=chosen, tip=tip)
            ink, line = theme.WHITE if chosen else theme.INK, FRect(rect.x + 5, rect.y + 3, rect.w - 10, 22)
            canvas.text(players[seat].name, line, colour=ink, bold=True, align="centre", elide=True)
            judged = all(each in verdicts for each in self.review.decisions if each.move.seat == seat)
            loss = lost(total_loss(verdicts, seat)) if judged else "…"
            canvas.text(loss, line.move(0, 21), theme.SMALL, ink, align="centre")
        return row.bottom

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
        draw_rank(canvas, (rect.x + 21, rect.centery), rank, 28)
        words = sentence(self.match.game.describe_move(decision.move))
        canvas.text(words, FRect(rect.x + 42, rect.y, rect.w - 108, rect.h), theme.SMALL + 1, ink, elide=True)
        figure = FRect(rect.right - 66, rect.y, 56, rect.h)
        loss = lost(self.review.verdicts[decision].loss)
        canvas.text(loss, figure, theme.BODY, ink if selected else theme.VERMILION, bold=True, align="right")

    def _draw_move(self, canvas: Canvas, comparison: Comparison, room: FRect) -> None:
        try_it = FRect(room.right - 176, room.y, 176, _BAR)
        table = FRect(room.x, try_it.bottom + _GAP + 2, room.w, room.w * TABLE_SIZE[1] / TABLE_SIZE[0])
        enlarge = partial(self._enlarge, comparison)
        tools = {
            "step-back": (_("This player's move before"), self._step(comparison.decision, -1)),
            "step-forward": (_("This player's next move"), self._step(comparison.decision, 1)),
            "fullscreen": (_("See it at full size"), enlarge),
        }
        right = widgets.icon_buttons(canvas, try_it.x - 6, try_it.centery + 1, tools)
        widgets.button(
            canvas,
            "try",
            try_it,
            _("Try it from here"),
            comparison.try_it,
            icon="play",
            primary=True,
            default=False,
        )
        title = FRect(room.x - 2, room.y, right - room.x - 4, _BAR + 2)
        canvas.panel(title)
        canvas.text(comparison.title, title.inflate(-24, 0), theme.LARGE, bold=True, elide=True)
        picture = canvas.inset(table, TABLE_SIZE)
        comparison.controller.draw(picture, picture.rect)
        canvas.panel(table.inflate(4, 4), None, theme.EDGE, radius=5, line=2.5)
        canvas.add(Target("table", table, enlarge, focusable=False))
        comparison.draw_cards(
            canvas, FRect(room.x, table.bottom + _GAP, room.w, room.bottom - table.bottom - _GAP)
        )

    def _step(self, decision: Decision, by: int) -> widgets.Action | None:
        moves = self.moves
        index = moves.index(decision) + by
        return partial(self.select, moves[index]) if 0 <= index < len(moves) else None

    def _enlarge(self, comparison: Comparison) -> None:
        self.select(comparison.decision)
        self.app.push(FullTable(comparison))
