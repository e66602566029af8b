"""What the table says: the prompt, the log, and the figures of a line or a flock."""

from functools import partial

from common.core.phrase import Phrase
from common.i18n import _, say
from common.session.names import short, side_names
from common.table.controller import LogLine
from common.table.situation import TableContext
from garden import wording
from garden.board import TOWER_NAMES, Cell, Tower
from garden.notation import describe_move
from garden.pieces import BIRD_NAMES
from garden.preview import Preview
from garden.rules import Move, View
from garden.scoring import score_lines
from garden.ui.table.cues import Counting
from garden.ui.table.diagram import draw_locator
from garden.ui.table.hand import Hand, Now


def prompt(hand: Hand) -> tuple[str, str]:
    now, position = hand.now, hand.now.view.position
    if not now.view.to_move:
        return _count_prompt(now)
    title = wording.whose_turn(now.context.name(position.turn))
    if now.context.actor is None:
        return title, _("Meanwhile, click a tower to see the lines from there.")
    if hand.aim and now.context.scoring_help and not now.selection.staged:
        return title, _gains(now, hand.aim)
    if now.selection.staged:
        return title, _("Confirm the tile, or choose another place.")
    if hand.tile and not hand.open_cells:
        return title, say(wording.STUCK)
    if hand.choosing_bird and (bird := now.selection.plan):
        return title, _("Put it on a lit place. The koi counts as a {bird}.", bird=BIRD_NAMES[bird])
    if hand.choosing_bird:
        return title, _("Put it on a lit place. The koi takes the best bird, unless you choose one.")
    if hand.tile:
        return title, _("Put it on a lit place.")
    if position.solo and position.log:
        return title, say(wording.SOLO_ADVICE)
    return title, _("Drag a tile to the board, or choose it and then a place.")


def whose_lines(now: Now, tower: Tower) -> str:
    position = now.view.position
    names = side_names(now.view, now.context.players)
    owner = next((name for side, name in enumerate(names) if tower in position.towers_of(side)), None)
    return _("Lines for {name}", name=short(owner, 12)) if owner else _("Nobody scores these lines")


def _gains(now: Now, aim: Preview) -> str:
    """What the labels round an aimed tile mean."""
    position, names = now.view.position, side_names(now.view, now.context.players)
    lines = " · ".join(
        f"{short(name, 8)} +{sum(aim.lines[tower].gain for tower in position.towers_of(side))}"
        for side, name in enumerate(names)
    )
    if flock := wording.flock_words(position, aim.flock):
        return _("Flock now: {points}. Lines at the end: {lines}", points=flock, lines=lines)
    return _("Lines at the end: {lines}", lines=lines)


def _count_prompt(now: Now) -> tuple[str, str]:
    count = now.next_cue(Counting)
    if not count:
        return _("The game is over"), _("Click a tower to see its lines.")
    if count.side is None or count.tower is None:
        return wording.ending(now.view.position), _("Now each tower counts its flowers.")
    name = short(side_names(now.view, now.context.players)[count.side], 22)
    title = _("Counting for {name} from the {tower}", name=name, tower=TOWER_NAMES[count.tower])
    if count.won:
        return _("The finest view is from the {tower}", tower=TOWER_NAMES[count.tower]), _(
            "{name}: {points} points", name=name, points=count.scores[count.side]
        )
    if count.line is not None:
        score = wording.line_words(score_lines(now.view.position.board, count.tower)[count.line])
        return title, _("Line {number}: {score}", number=count.line + 1, score=score)
    if count.lines:
        return title, _("All seven lines: +{points}", points=sum(line.points for line in count.lines))
    return title, _("In each line, only the commonest flower counts.")


def log(view: View, context: TableContext[Move]) -> list[LogLine]:
    return [
        *map(LogLine, wording.left_out(view)),
        *(
            LogLine(
                wording.log_line(context.name(placed.move.seat), placed, describe_move),
                number,
                partial(draw_locator, placed.move.cell),
            )
            for number, placed in enumerate(view.position.log, 1)
        ),
    ]


def cell_label(cell: Cell, contents: Phrase | None) -> str:
    """What a screen reader calls a place of the board."""
    if contents:
        return _("Place {cell}: {contents}", cell=cell, contents=contents)
    return _("Place {cell}", cell=cell)
