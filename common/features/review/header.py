"""The study table's header: which turn is shown, and the controls that step through the game."""

from functools import partial

from pygame import FRect

from common.features.review import menu, words
from common.features.review.stage import StudyStage
from common.i18n import _, say
from common.screens.table.header import draw_header, prompt, tool_buttons
from common.session.names import short
from common.ui import widgets
from common.ui.canvas import Canvas
from common.ui.kit import Button, Painted, Part, Row, Sized
from common.ui.layout import TIGHT
from common.ui.widgets import Action

_MAIN_BUTTON = 124  # its width, which stays as its label changes


def draw_study_header(canvas: Canvas, stage: StudyStage, open_menu: Action, play_on: Action | None) -> None:
    """Enter watches the game, or else goes through its costliest turns in the panel and then leaves."""
    study, figures = stage.study, stage.figures
    on_the_game = not (study.line or stage.explanation or stage.moving)
    watches = on_the_game and stage.watching
    leaves = on_the_game and not watches and figures.judged(study.seat) and not figures.next_mistake
    eye, eye_tip = (
        ("eye", _("Hide the hands (H)")) if stage.hands_shown else ("eye-off", _("Show the hands (H)"))
    )
    icon, label, action = _main_action(stage, play_on)
    draw_header(
        canvas,
        Row(
            Button("leave", say(menu.LEAVE), stage.leave, icon="back", icon_only=True, default=leaves),
            tool_buttons({"menu": (_("Menu (Esc)"), open_menu)}),
            gap=TIGHT,
        ),
        prompt(*_prompt(stage), elide=True).growing(3),
        Sized(Button("transport", label, action, icon=icon, primary=watches), _MAIN_BUTTON),
        _step_buttons(stage),
        Painted(partial(_draw_slider, stage), grow=1) if study.last else None,
        tool_buttons({eye: (eye_tip, stage.toggle_hands), "log": (_("Move log (L)"), stage.open_log)}),
    )


def _main_action(stage: StudyStage, play_on: Action | None) -> tuple[str, str, Action | None]:
    study = stage.study
    if stage.playing:
        return "pause", _("Pause"), stage.stop
    if study.step < study.last:
        return "play", _("Watch"), stage.watch
    if study.match.winners():
        return "chart", _("Result"), stage.show_result
    return "play", _("Play on"), play_on


def _step_buttons(stage: StudyStage) -> Part:
    study, explanation = stage.study, stage.explanation
    onward = not explanation.at_the_end if explanation else not study.line and study.step < study.last
    steps = {
        "first": (_("To the start (Home)"), "home", study.step or study.line),
        "step-back": (_("One step back (←)"), "left", study.step or study.line or explanation),
        "step-forward": (_("One step on (→)"), "right", onward),
        "last": (_("To the end (End)"), "end", study.step < study.last or study.line),
    }
    return tool_buttons(
        {
            icon: (tip, partial(stage.travel, key) if able else None)
            for icon, (tip, key, able) in steps.items()
        }
    )


def _prompt(stage: StudyStage) -> tuple[str, str]:
    study, turn, context = stage.study, stage.study.turn, stage.table.context
    whose_turn, instruction = stage.table.prompt()
    name = short(context.name(turn.seat), 10) if turn else ""
    if stage.explanation and turn:
        return f"{say(turn.name)}: {name}", _("← and → step through the reasons. Esc returns.")
    if study.line:
        if (lead := study.line_lead()) is not None:
            return _("What if? The game would end here"), words.finish(lead)
        title = _("What if? {turn}", turn=whose_turn)
        return title, _("Crane is thinking…") if stage.crane_answers else instruction
    if not turn or stage.playing:
        resigned = stage.sheet().tie_break if study.match.resigned and study.step == study.last else None
        place = _("Move {step} of {last}", step=study.moves_in(study.step), last=study.moves_in(study.last))
        return place, say(resigned) if resigned else whose_turn
    title = f"{say(turn.name)}: {name}"
    if stage.moving:
        return title, _("Each figure is the points that a choice gives up")
    if context.actor is None and stage.studies[1:]:
        return title, _("← and → step through the moves")
    if context.actor is None:
        return title, _("To try another move here, choose {name} above the graph.", name=name)
    return title, _("Make any move on the table to see what it is worth.")


def _draw_slider(stage: StudyStage, canvas: Canvas, rect: FRect) -> None:
    study = stage.study

    def scrub(step: int) -> None:
        if step != study.step or study.line:
            stage.go_to(step)

    marks = {step: say(name) for step, name in stage.chapters.items()}
    widgets.slider(canvas, "scrub", rect, study.step, study.last, scrub, marks, name=_("Replay"))
