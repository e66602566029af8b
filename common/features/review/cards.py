"""The move in question and the better one, as two cards with their reasons."""

from collections.abc import Callable, Iterator
from functools import partial

from common.core.game import Move
from common.core.phrase import Phrase
from common.features.review import words
from common.features.review.judge import Judge
from common.features.review.judging import NOTABLE, Decision, Verdict, verdict_on
from common.features.review.model import Study
from common.features.review.parts import Lines
from common.i18n import _, sentence
from common.session.names import with_names
from common.table.shading import lost
from common.ui import theme
from common.ui.kit import LABEL, Clickable, Column, Icon, Panel, Part, Row, Space
from common.ui.layout import TIGHT

_MOVE_LINES, _REASON_LINES = 1, 3
_MARGIN = 8


def cards(study: Study, judge: Judge, marked: Move | None, mark: Callable[[Move], object] | None) -> Part:
    """They are equally high for every move. With `mark`, a card points its move out on the table."""
    decision, game = study.decision, study.match.game
    nothing = Panel(_face(" ", theme.SOFT, "", "", None), None, None, _MARGIN)
    if not decision:
        return Column(nothing, nothing, gap=TIGHT)
    verdict = judge.verdicts.get(decision)

    def card(key: str, move: Move, heading: str, ink: theme.Colour, reason: str) -> Part:
        described = words.described(game, [move])
        if not mark:
            return Panel(_face(heading, ink, described, reason, None), theme.WHITE, margin=_MARGIN)
        eye = Icon("eye", theme.INDIGO) if move == marked else Icon("eye-off", theme.FADED)
        face, tip = _face(heading, ink, described, reason, eye), _("Show this move on the table")
        show = partial(mark, move)
        return Clickable(
            key, f"{heading}: {described}", show, face, tip=tip * (move != marked), margin=_MARGIN
        )

    def told(phrase: Phrase) -> str:
        return sentence(with_names(phrase, study.match.players, study.seat))

    then = study.turn.after(decision) if study.turn else ()
    if verdict and then != decision.then:  # the turn has gone on in a line
        verdict = verdict_on(game, decision.view, decision.move, judge.opinions[decision.view], then)
    reason = partial(game.load_advice().reason, decision.view)
    forced = len(decision.view.legal_moves()) == 1
    costly = bool(verdict and verdict.loss >= NOTABLE)
    ink = theme.VERMILION if costly else theme.MOSS if verdict else theme.SOFT
    why = told(verdict.faults[0].words if verdict and verdict.faults else reason(decision.move, then))
    played = card("played", decision.move, _heading(verdict, tried=bool(study.line), forced=forced), ink, why)
    if not verdict or verdict.best == decision.move:
        return Column(played, nothing, gap=TIGHT)
    heading = _other_heading(verdict)
    return Column(
        played, card("better", verdict.best, heading, theme.MOSS, told(reason(verdict.best))), gap=TIGHT
    )


def spoken_cards(study: Study, decision: Decision, verdict: Verdict) -> Iterator[str]:
    """Their headings and moves, without the reasons."""
    game, forced = study.match.game, len(decision.view.legal_moves()) == 1
    heading = _heading(verdict, tried=bool(study.line), forced=forced)
    yield f"{heading}: {words.described(game, [decision.move])}"
    if verdict.best != decision.move:
        yield f"{_other_heading(verdict)}: {words.described(game, [verdict.best])}"


def _other_heading(verdict: Verdict) -> str:
    return _("Better") if verdict.loss >= NOTABLE else _("About as good")


def _heading(verdict: Verdict | None, *, tried: bool, forced: bool) -> str:
    if forced:
        return _("The only move")
    if verdict and lost(verdict.loss) == "0":
        return _("Tried, and the best") if tried else _("Played, and the best")
    heading = _("Tried") if tried else _("Played")
    return f"{heading}  {lost(verdict.loss) if verdict else '…'}"


def _face(heading: str, ink: theme.Colour, move: str, reason: str, eye: Part | None) -> Part:
    return Column(
        Row(Lines(heading, 1, LABEL, colour=ink).growing(), eye or Space(grow=0)),
        Lines(move, _MOVE_LINES, LABEL),
        Lines(reason, _REASON_LINES, colour=theme.SOFT, valign="top"),
        gap=0,
    )
