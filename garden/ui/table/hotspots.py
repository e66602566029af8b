"""What can be pointed at on the board, and the buttons that move the camera."""

from collections.abc import Iterator
from functools import cache, partial

from common.i18n import _, cached_words, sentence
from common.table.actions import Actions, Look, Put, Replan, Say, Switch, Take, Turn
from common.table.frame import Button, Hotspot, Item
from common.ui.layout import FILL, row
from garden.board import LINES_WITH_POND, POND, TOWER_NAMES, TOWERS, Cell, Tower
from garden.pieces import BIRDS, KOI, tile_name
from garden.ui.table.board_map import board_map
from garden.ui.table.hand import Hand, Now, slots
from garden.ui.table.layout import TableLayout, board_layout
from garden.ui.table.targets import Area, CellKey, Preference, TowerKey


def towers(now: Now) -> Iterator[Hotspot]:
    """The rim and the towers. A click on the near tower steps on to it."""
    board = board_layout(now.camera)
    yield Hotspot(Area.RIM, now.area, contains=board.on_rim, spins=True, label=_("The board"))
    for number, tower in enumerate(TOWERS, 1):
        action: Actions = Look(tower)
        tip = _look_from(tower, number)
        if tower == board.viewed:
            action, tip = Switch(Preference.TOWER_VIEW), _("Step on to the tower (V)")
        if tower != board.viewed or not board.descent:
            yield Hotspot(
                TowerKey(tower),
                board.tower(tower),
                action,
                tip,
                focusable=False,
                spins=True,
                selected=tower == board.viewed,
            )


def camera_buttons(now: Now, layout: TableLayout) -> Iterator[Item]:
    back, view, on = row(layout.tools, 38, FILL, 38, gap=5)
    label, icon, tip = _("Tower view"), "tower", _("Step on to the tower (V)")
    if Preference.TOWER_VIEW in now.context.switches:
        label, icon, tip = _("From above"), "overhead", _("Look down on the board (V)")
    yield Button(Area.TURN_BACK, back, "", Turn(-1), "turn-right", tip=_("Turn the board (Shift+R)"))
    yield Button(Preference.TOWER_VIEW, view, label, Switch(Preference.TOWER_VIEW), icon, tip=tip)
    yield Button(Area.TURN_ON, on, "", Turn(1), "turn-left", tip=_("Turn the board (R)"))


def cells(hand: Hand) -> Iterator[Hotspot]:
    now, board, first = hand.now, board_layout(hand.now.camera), _first_cell(hand)
    wheel = (next_bird(now, -1), next_bird(now, 1)) if hand.tile == KOI else None
    if now.selection.carried is not None:
        missed = Say(_("Drop the tile on one of the lit places."), refusal=True)
        yield Hotspot(
            Area.RIM,
            now.area,
            missed,
            focusable=False,
            contains=board.on_board,
            takes_drop=True,
            label=_("The board"),
        )
    for cell, bed in board.beds.items():
        # With a tile in hand there are no tips, which would hide the places being chosen between.
        action, tip = (Put(cell), "") if hand.tile else _empty_handed(now, cell)
        yield Hotspot(
            CellKey(cell),
            bed,
            action,
            tip,
            default=cell == first,
            focusable=cell in hand.open_cells,
            radius=0 if cell in hand.open_cells else bed.h / 2,  # there the held tile shows the focus
            contains=partial(board.is_over, cell),
            takes_drop=True,
            wheel=wheel,
            label=cell,
            role="place",
            walked=True,
            neighbours=_arrows(board.viewed)[cell],
        )


@cached_words
def _look_from(tower: Tower, key: int) -> str:
    return _("Look from the {tower} ({key})", tower=TOWER_NAMES[tower], key=key)


def next_bird(now: Now, step: int) -> Replan:
    choices = (None, *BIRDS)
    return Replan(choices[(choices.index(now.selection.plan) + step) % len(choices)])


@cache
def _arrows(tower: Tower) -> dict[Cell, dict[str, CellKey]]:
    """Up and down follow one of the tower's lines. Left and right keep the count from its near end."""
    lines = LINES_WITH_POND[tower]
    return {
        cell: {
            name: CellKey(lines[to][min(step, len(lines[to]) - 1)])
            for name, to, step in (
                ("up", number, index + 1),
                ("down", number, index - 1),
                ("left", number - 1, index),
                ("right", number + 1, index),
            )
            if 0 <= to < len(lines) and step >= 0
        }
        for number, line in enumerate(lines)
        for index, cell in enumerate(line)
    }


def _empty_handed(now: Now, cell: Cell) -> tuple[Actions | None, str]:
    pointed = now.pointing.pointed
    if not (isinstance(pointed, CellKey) and pointed.cell == cell) or now.cues:  # it would cover the flock
        tip = ""
    elif cell == POND:
        tip = _("The pond: nothing goes here")
    elif tile := now.view.position.board[cell]:
        tip = sentence(tile_name(tile))
    else:
        tip = ""
    if cell == POND or now.view.position.board[cell] or now.context.actor is None:
        return None, tip
    if (move := now.context.suggestion) and move.cell == cell:
        return (Take(slots(now.view).index(move.tile)), Replan(move.bird), Put(cell)), tip
    return Say(_("Take a tile from your hand first.")), tip


def _first_cell(hand: Hand) -> Cell | None:
    """Where the focus goes with a tile in hand: the suggested cell, or the one nearest the pond."""
    suggestion = hand.now.context.suggestion
    if suggestion and suggestion.cell in hand.open_cells:
        return suggestion.cell
    return min(hand.open_cells, key=lambda cell: round(board_map().cells[cell].length(), 1), default=None)
