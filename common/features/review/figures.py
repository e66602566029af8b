"""The upper part of the study table's panel: one player's graph, and their costliest turns."""

from collections.abc import Callable, Sequence
from functools import partial

from common.features.review import words
from common.features.review.beside import other_games
from common.features.review.graph import Branch, Graph
from common.features.review.judge import Judge
from common.features.review.judging import COSTLIEST, total_loss
from common.features.review.keeping import Keeper
from common.features.review.model import Study
from common.features.review.parts import Lines, SlimRow, rank_badge
from common.features.review.turns import Turn, costliest_turns
from common.i18n import _, say
from common.profile.names import shown_name
from common.session.names import short, shown_sheet
from common.table.shading import lost
from common.ui import theme
from common.ui.kit import CAPTION, LABEL, Button, Clickable, Column, Painted, Part, Row, Sized, Text, Unspoken
from common.ui.layout import TIGHT

_KEEP = 60  # its width
_LEAST_GRAPH = 120  # its height


class Figures:
    def __init__(
        self,
        study: Study,
        judge: Judge,
        keeper: Keeper,
        choose_seat: Callable[[int], object],
        go_to: Callable[[Turn], object],
        compared: Sequence[Study] = (),
    ) -> None:
        self._compared = compared
        self._study, self._judge, self._keeper = study, judge, keeper
        self._choose_seat, self._go_to = choose_seat, go_to

    def judged(self, seat: int) -> bool:
        return all(turn in self._judge.turns for turn in self._study.turns_by(seat))

    @property
    def mistakes(self) -> list[Turn]:
        """The studied seat's costliest turns, once all of its turns have been judged."""
        seat = self._study.seat
        return costliest_turns(self._study.turns_by(seat), self._judge.turns) if self.judged(seat) else []

    @property
    def next_mistake(self) -> Turn | None:
        """The costly turn after the one that is shown, or the first if that is none of them."""
        mistakes, turn = self.mistakes, self._study.turn
        return next(
            iter(mistakes[mistakes.index(turn) + 1 :] if turn and turn in mistakes else mistakes), None
        )

    def seats(self) -> Part | None:
        seats = range(len(self._study.match.players))
        return Row(*map(self._seat, seats), gap=TIGHT, equal=True) if seats[1:] else None

    def graph(self) -> Part:
        study = self._study
        turns = study.turns_by(study.seat)
        here = next((turn for turn in turns if turn.decisions[-1].step >= study.step), None)
        tried = [turn for turn in study.tried_turns if turn.seat == study.seat]
        line = None
        if tried:
            earlier = sum(turn.decisions[0].step < tried[0].decisions[0].step for turn in turns)
            line = Branch(earlier, tried, study.line_lead())
        others = [] if line else other_games(self._compared, study)
        graph = Graph(
            turns, self._judge.turns, study.final_lead(), self.mistakes, here, self._go_to, line, others
        )
        return Unspoken(Painted(graph.draw, tall=_LEAST_GRAPH), grow=1)

    def costliest(self, takes_enter: bool) -> Part:
        rows: list[Part] = [SlimRow()] * COSTLIEST  # an empty row keeps its room, so that nothing moves later
        for rank, turn in enumerate(self.mistakes, 1):
            keep = self._keep(turn, rank) if self._keeper.serves(turn.seat) else None
            mistake = self._mistake(turn, rank, default=takes_enter and turn == self.next_mistake)
            rows[rank - 1] = SlimRow(mistake.growing(), keep, gap=TIGHT)
        return Column(Lines(self._summary(), 2), *rows, gap=TIGHT)

    def _seat(self, seat: int) -> Part:
        """A player's button, with the points that they gave up."""
        name, chosen = shown_name(self._study.match.players[seat]), seat == self._study.seat
        own = {
            each: self._judge.verdicts.get(each)
            for turn in self._study.turns_by(seat)
            for each in turn.decisions
        }
        judged = {each: verdict for each, verdict in own.items() if verdict}
        loss = lost(total_loss(judged, seat)) if len(judged) == len(own) else "…"
        ink = theme.WHITE if chosen else theme.INK
        face = Column(
            Text(name, LABEL, colour=ink, align="centre", lines=1),
            Text(
                _("gave up {points}", points=loss.lstrip("−")), CAPTION, colour=ink, align="centre", lines=1
            ),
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
        study, match = self._study, self._study.match
        if self._judge.failed:
            return _("The review stopped. Open it again to retry.")
        if not study.turns:
            return _("No moves yet.")
        if not self.judged(study.seat):
            own = [each for turn in study.turns_by(study.seat) for each in turn.decisions]
            judged = sum(each in self._judge.verdicts for each in own)
            progress = _("Judging moves: {judged} of {count}", judged=judged, count=len(own))
            return progress + "\n" + _("Crane sees only what the player could see.")
        resigned = shown_sheet(match).tie_break if match.resigned else None
        outcome = say(resigned) if resigned else words.finish(study.final_lead())
        if not self.mistakes:
            return outcome + " " + _("No move gave up as much as half a point.")
        name = short(shown_name(match.players[study.seat]), 10)
        return outcome + "\n" + _("{name} gave up most here:", name=name)

    def _mistake(self, turn: Turn, rank: int, *, default: bool) -> Part:
        selected, loss = turn == self._study.turn, lost(self._judge.turns[turn].loss)
        face = Row(
            rank_badge(rank, 24),
            Text(say(turn.name), colour=theme.WHITE if selected else theme.INK, lines=1).growing(),
            Text(loss, LABEL, colour=theme.WHITE if selected else theme.VERMILION),
        )
        label, go = f"{say(turn.name)}, {loss}", partial(self._go_to, turn)
        return Clickable(
            f"mistake:{rank}", label, go, face, selected=selected, default=default, margin=5, role="radio"
        )

    def _keep(self, turn: Turn, rank: int) -> Part:
        decision = turn.worst(self._judge.verdicts)
        kept, toggle = (
            self._keeper.has(decision),
            partial(self._keeper.toggle, decision, self._judge.verdicts[decision]),
        )
        label, tip = (
            (_("Kept"), _("Remove this position"))
            if kept
            else (_("Keep"), _("Keep this position, to try again"))
        )
        button = Button(f"keep:{rank}", label, toggle, selected=kept, tip=tip, subject=say(turn.name))
        return Sized(button, _KEEP)
