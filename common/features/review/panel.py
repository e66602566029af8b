"""The study table's panel: the graph, the costliest turns or the line, and the move in question."""

from functools import partial

from pygame import FRect

from common.features.review import words
from common.features.review.beside import game_buttons
from common.features.review.cards import cards
from common.features.review.explanation import Explanation
from common.features.review.judging import NOTABLE, Decision
from common.features.review.parts import Lines, SlimRow
from common.features.review.stage import StudyStage
from common.features.review.turns import turn_verdict
from common.i18n import _, language
from common.session.names import short
from common.table.shading import lost
from common.ui import layout, theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.kit import (
    CAPTION,
    LABEL,
    Button,
    Clickable,
    Column,
    Panel,
    Part,
    ReadOnRequest,
    Row,
    Space,
    Text,
)
from common.ui.layout import TIGHT
from common.ui.widgets import Action

WIDTH, HEIGHT = 340, 440  # beside the table, and below it in an upright window
_GAP = 6
_ANSWER_LINES = 3  # one for each rival
_ANSWERS_TOLD = 2  # of a rival's moves, the latest


def draw_panel(canvas: Canvas, rect: FRect, stage: StudyStage) -> None:
    def draw(canvas: Canvas) -> None:
        below = rect.w > rect.h
        canvas.fill(rect, theme.PAPER)
        canvas.fill(layout.top(rect, 1) if below else layout.left(rect, 1), theme.EDGE)
        canvas.add(Target("panel", rect))
        _contents(stage, below=below).draw(canvas, layout.inset(rect, 10))

    canvas.cached_drawing("study panel", (tuple(rect), _appearance(canvas, stage)), draw)


def _appearance(canvas: Canvas, stage: StudyStage) -> object:
    """Everything that the panel depends on. A drag or an animation on the table changes none of it."""
    study, judge, told, pointing = stage.study, stage.judge, stage.explanation, canvas.pointing
    pointed = [key if isinstance(key, str) else None for key in (pointing.hover, pointing.focus)]
    over_the_graph = tuple(pointing.position or ()) if pointing.hover == "graph" else None
    return (
        (stage, language(), canvas.text_scale, *pointed, pointing.keyboard, over_the_graph),
        (
            study,
            study.seat,
            study.step,
            study.decision,
            study.answers,
            study.line_lead(),
            stage.table.context.suggestion,
        ),
        (len(judge.verdicts), len(judge.turns), judge.failed, stage.keeper.ids),
        (stage.answering, stage.watching, stage.moving, told and (told, told.point, told.at_the_end)),
    )


def _contents(stage: StudyStage, *, below: bool) -> Part:
    figures = stage.figures
    if stage.explanation:
        told = _explanation(stage, stage.explanation)
        return Row(figures.graph().growing(), told.growing()) if below else Column(figures.graph(), told)
    takes_enter = not (stage.watching or stage.moving)
    upper = (
        game_buttons(stage.studies, stage.study, stage.compared_seat, stage.show_game)
        if stage.studies[1:]
        else figures.seats(),
        figures.graph(),
        _line(stage) if stage.study.line else figures.costliest(takes_enter),
    )
    marked = stage.table.context.suggestion
    lower = (
        _turn(stage),
        cards(stage.study, stage.judge, marked, stage.mark if marked else None),
        Space() if below else None,
        _coaching(stage) if stage.game.load_coaching else None,
    )
    if below:
        return Row(Column(*upper, gap=_GAP), Column(*lower, gap=_GAP), equal=True, gap=layout.WIDE)
    return Column(*upper, *lower, gap=_GAP)


def _turn(stage: StudyStage) -> Part:
    """What the turn leads to and, in a game whose turns have several moves, what each of those cost."""
    study, turn = stage.study, stage.study.turn
    verdict = stage.judge.turns.get(turn) if turn else None
    outlook = ReadOnRequest(Lines(words.prospects(verdict) if verdict else "", 1, colour=theme.SOFT))
    if not study.has_long_turns:
        return outlook
    moves = [_part_of_turn(stage, each, n) for n, each in enumerate(turn.decisions if turn else (), 1)]
    costly = verdict and verdict.loss >= NOTABLE
    loss = _("This turn {loss}", loss=lost(verdict.loss)) if verdict else ""
    return Column(
        Lines(loss, 1, LABEL, colour=theme.VERMILION if costly else theme.MOSS),
        Row(
            *moves or [Panel(_part_face("", "", theme.INK, theme.INK), None, None, TIGHT)],
            equal=True,
            gap=TIGHT,
        ),
        outlook,
        gap=2,
    )


def _part_of_turn(stage: StudyStage, decision: Decision, number: int) -> Part:
    verdict, selected = stage.judge.verdicts.get(decision), decision is stage.study.decision
    move, loss = words.described(stage.game, [decision.move]), lost(verdict.loss) if verdict else "…"
    ink = theme.VERMILION if verdict and verdict.loss >= NOTABLE else theme.MOSS
    face = _part_face(move, loss, *((theme.WHITE, theme.WHITE) if selected else (theme.INK, ink)))
    look = partial(stage.look_at, decision)
    return Clickable(
        f"part:{number}", f"{move}, {loss}", look, face, selected=selected, margin=TIGHT, role="radio"
    )


def _part_face(move: str, loss: str, ink: theme.Colour, loss_ink: theme.Colour) -> Part:
    return Column(
        Lines(move, 2, CAPTION, colour=ink, align="centre"),
        Lines(loss, 1, LABEL, colour=loss_ink, align="centre"),
        gap=0,
    )


def _line(stage: StudyStage) -> Part:
    """It takes the place of the costliest turns."""
    study = stage.study
    answer = _("Crane answers") if stage.answering else _("You move for all")
    tip = _("Who plays the other seats in this line")
    return Column(
        _answers(stage),
        SlimRow(
            Button("undo", _("Take back (←)"), partial(stage.travel, "left"), icon="undo"),
            Button("answer", answer, stage.toggle_answering, selected=stage.answering, tip=tip)
            if study.match.players[1:]
            else None,
            equal=True,
            gap=TIGHT,
        ),
        SlimRow(
            Button(
                "return",
                _("Back to the game (Esc)"),
                partial(stage.go_to, study.step),
                icon="back",
                primary=True,
                default=study.mover is None,
            ).growing()
        ),
        gap=TIGHT,
    )


def _answers(stage: StudyStage) -> Part:
    """What Crane has played for each rival since the reader's last move."""
    answers, name = stage.study.answers, stage.table.context.name
    latest = {
        seat: [move for move in answers if move.seat == seat][-_ANSWERS_TOLD:]
        for seat in sorted({move.seat for move in answers})
    }
    told = [
        f"{short(name(seat), 10)}: {words.described(stage.game, moves)}" for seat, moves in latest.items()
    ]
    heading = _("Crane answered") if told else _("What if?")
    rest: Part = Lines(
        _("These moves were never played, and the game stays as it was."),
        _ANSWER_LINES,
        CAPTION,
        valign="top",
    )
    if told:
        lines = (*told, *[" "] * _ANSWER_LINES)[:_ANSWER_LINES]
        rest = Column(*(Text(each, CAPTION, colour=theme.INK, lines=1) for each in lines), gap=0)
    return Column(Lines(heading, 1, LABEL), rest, gap=0)


def _coaching(stage: StudyStage) -> Part:
    study = stage.study
    verdict = stage.judge.verdicts.get(study.decision) if study.decision else None
    explain = stage.explain if verdict and verdict.loss >= NOTABLE else None
    habits = stage.open_habits if stage.figures.judged(study.seat) else None
    return SlimRow(
        Button(
            "why",
            _("Show why"),
            explain,
            icon="hint",
            primary=not (study.line or stage.watching),
            default=False,
        ),
        Button("habits", _("Habits"), habits, icon="history"),
        equal=True,
    )


def _explanation(stage: StudyStage, explanation: Explanation) -> Part:
    """Its button leads to the next point, then to the next costly turn, and at last to the habits."""
    study, figures = stage.study, stage.figures
    label = _("Done")
    action: Action = stage.stop
    if not explanation.at_the_end:
        label, action = _("Next"), partial(stage.travel, "right")
    elif study.turn in figures.mistakes and (following := figures.next_mistake):
        label, action = _("Next costly move"), partial(stage.explain_turn, following)
    elif study.turn in figures.mistakes:
        label, action = _("Habits"), stage.open_habits
    assert study.decision
    onward = Button("next", label, action, icon="next", primary=True)
    rest = study.turn and study.turn.since(study.decision)  # the better turn keeps what came before
    whole = turn_verdict(stage.game, rest, stage.judge.verdicts) if rest else None
    return explanation.panel(
        whole or stage.judge.verdicts[study.decision], partial(stage.travel, "left"), onward
    )
