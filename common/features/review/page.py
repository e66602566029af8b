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
from common.features.review.move import Comparison, FullTable, draw_frame, lost, prospects
from common.features.review.parts import Lines, SlimRow, heading, rank_badge
from common.features.review.why import WhyPage
from common.i18n import _, say, sentence
from common.plugin.manifest import manifest
from common.profile.names import shown_name
from common.screens.table.header import back_arrow, draw_header, tool_buttons
from common.session.names import short, shown_sheet
from common.table.table import table_area
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.kit import (
    CAPTION,
    LABEL,
    NARROW_SHEET,
    SUBHEADING,
    Button,
    Clickable,
    Column,
    Painted,
    Panel,
    Part,
    Row,
    Sized,
    Text,
    draw_sheet,
)
from common.ui.layout import GAP, TIGHT
from common.ui.scene import Scene

_SEATS, _SEAT = 360, 140  # the most width for the players' buttons: for all, and for one
_SIDE, _KEEP = 316, 56  # the widths of the player's figures beside a wide table, and of Keep
_GUTTER = 12
_NARROW_PICTURE = 800  # one that is narrower has the whole height


class ReviewPage(Scene):
    def __init__(self, app: App, match: Match, seat: int | None = None) -> None:
        super().__init__(app)
        self.match = match
        self.review = BackgroundReview(match, app.runner)
        self.keeper = Keeper(app, match)
        self.load(self.keeper.show, self.keeper.read, needed=False)
        self.seat = self._likeliest_reader() if seat is None else seat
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
        self._body().draw(canvas, layout.inset(table_area(canvas.rect), _GUTTER, GAP))

    def _body(self) -> Part:
        """The player's figures, the table and the two moves. The moves go where they cost the table least."""
        narrow = manifest(self.match.game).picture_width < _NARROW_PICTURE
        player, table, cards = self._player(summary_lines=2 if narrow else 3), self._table(), None
        if self.comparison:
            cards = self.comparison.cards(narrow=narrow)
        if narrow:
            return Row(Column(player.growing(), cards).growing(7), table.growing(10), gap=_GUTTER)
        return Row(Sized(player, _SIDE), Column(table.growing(), cards).growing(), gap=_GUTTER)

    def _table(self) -> Part:
        if not (comparison := self.comparison):
            return Panel(Text(_("No moves yet."), SUBHEADING, colour=theme.SOFT, align="centre"))

        def draw(canvas: Canvas, rect: FRect) -> None:
            comparison.draw_table(canvas, rect)
            draw_frame(canvas, rect)
            enlarge = partial(self._enlarge, comparison)
            canvas.add(Target("table", rect, enlarge, focusable=False, label=_("See it at full size")))

        return Painted(draw)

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
        judged, count = len(self.review.verdicts), len(self.review.decisions)
        progress = _("Judging moves: {judged} of {count}", judged=judged, count=count)
        outlook = prospects(comparison.verdict) if comparison and comparison.verdict else _("Review")
        title = comparison.title if comparison else shown_name(self.match.players[self.seat])
        seats = len(self.match.players)
        draw_header(
            canvas,
            back_arrow(self.back, default=True),
            heading(title, outlook if self.review.done else progress),
            Painted(self._draw_seats, wide=min(_SEATS, seats * _SEAT)) if seats > 1 else None,
            self._tools(comparison) if comparison else None,
        )
        if not self.review.done:
            line = layout.bottom(layout.top(canvas.rect, theme.HEADER), 3)
            canvas.fill(layout.left(line, line.w * judged / count), theme.MOSS)

    def _tools(self, comparison: Comparison) -> Part:
        steps = {
            "step-back": (_("This player's move before"), self._step(comparison.decision, -1)),
            "step-forward": (_("This player's next move"), self._step(comparison.decision, 1)),
            "fullscreen": (_("See it at full size"), partial(self._enlarge, comparison)),
        }
        return Row(tool_buttons(steps), Button("try", _("Try it from here"), comparison.try_it, icon="play"))

    def _player(self, summary_lines: int) -> Part:
        selected, mistakes = self.comparison.decision if self.comparison else None, self.mistakes
        graph = Graph(self.moves, self.review.verdicts, self._final_lead(), mistakes, selected, self.select)
        rows = [SlimRow()] * COSTLIEST  # an empty row keeps its room, so that nothing moves later
        for rank, each in enumerate(mistakes, 1):
            # Enter walks through these moves, and then leaves.
            follows = selected is mistakes[rank - 2] if rank > 1 else selected not in mistakes
            mistake = self._mistake(each, rank, selected=each is selected, default=follows)
            keep = self._keep(each, rank) if self.keeper.serves(self.seat) else None
            rows[rank - 1] = SlimRow(mistake.growing(), keep, gap=TIGHT)
        words = Column(
            Lines(self._summary(), summary_lines),
            *rows,
            self._coaching() if self.match.game.load_coaching else None,
            gap=6,
        )
        return Column(Painted(graph.draw, grow=1), Panel(words, margin=10))

    def _coaching(self) -> Part:
        shown = self.comparison
        costly = shown and shown.verdict and shown.verdict.loss >= NOTABLE
        explain = partial(self._explain, shown) if shown and costly else None
        return SlimRow(
            Button("why", _("Show why"), explain, icon="hint", primary=True, default=False),
            Button("habits", _("Habits"), self._open_habits if self.judged else None, icon="history"),
            equal=True,
        )

    def _draw_seats(self, canvas: Canvas, room: FRect) -> None:
        """With their two lines, they are higher than the header's other buttons."""
        buttons = Row(*map(self._seat, range(len(self.match.players))), gap=TIGHT, equal=True)
        buttons.draw(canvas, layout.box(room.center, room.w, buttons.height(canvas, room.w)))

    def _seat(self, seat: int) -> Part:
        """A player's button, with the points that they gave up."""
        name, verdicts, chosen = shown_name(self.match.players[seat]), self.review.verdicts, seat == self.seat
        judged = all(each in verdicts for each in self.review.decisions if each.move.seat == seat)
        loss = lost(total_loss(verdicts, seat)) if judged else "…"
        ink = theme.WHITE if chosen else theme.INK
        face = Column(
            Text(name, LABEL, colour=ink, align="centre", lines=1),
            Text(loss, CAPTION, colour=ink, align="centre"),
            gap=0,
        )
        tip, choose = _("{name}: points given up in all", name=name), partial(self._choose_seat, seat)
        return Clickable(
            f"seat:{seat}",
            f"{tip} {loss}",
            choose,
            face,
            selected=chosen,
            tip=tip,
            margin=TIGHT,
            role="radio",
        )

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

    def _mistake(self, decision: Decision, rank: int, *, selected: bool, default: bool) -> Part:
        words = sentence(self.match.game.describe_move(decision.move))
        loss = lost(self.review.verdicts[decision].loss)
        face = Row(
            rank_badge(rank),
            Text(words, colour=theme.WHITE if selected else theme.INK, lines=1).growing(),
            Text(loss, LABEL, colour=theme.WHITE if selected else theme.VERMILION),
        )
        key, choose = f"mistake:{rank}", partial(self.select, decision)
        return Clickable(
            key, f"{words}, {loss}", choose, face, selected=selected, default=default, margin=5, role="radio"
        )

    def _keep(self, decision: Decision, rank: int) -> Part:
        verdict = self.review.verdicts[decision]
        kept, toggle = self.keeper.has(decision), partial(self.keeper.toggle, decision, verdict)
        label, tip = (
            (_("Kept"), _("Remove this position"))
            if kept
            else (_("Keep"), _("Keep this position, to try again"))
        )
        return Sized(Button(f"keep:{rank}", label, toggle, selected=kept, tip=tip), _KEEP)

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
