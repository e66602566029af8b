"""The tile that a player has taken up, from the hand to its cell. Dragging and clicking share it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from common.core.phrase import Phrase
from common.i18n import _, say, sentence
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.controller import Desk
from common.ui.controls import Drag, Target
from common.ui.layout import columns, square
from common.ui.motion import Flights
from garden.board import Cell
from garden.pieces import BIRD_NAMES, BIRDS, KOI, Bird, Tile, tile_name
from garden.preview import best_move
from garden.rules import Move, View
from garden.ui.table.layout import HAND_TILE, TILE, BoardLayout, TableLayout
from garden.ui.table.panels import caption
from garden.ui.table.tiles import draw_tile


def slots(view: View) -> tuple[Tile | None, ...]:
    """The hand on show: the viewer's, or else the mover's. A solo player's koi are one pile."""
    hand = view.hands[view.position.turn if view.seat is None else view.seat]
    return tuple(sorted(set(hand), key=lambda tile: tile == KOI)) if view.position.solo else hand


def _cells_by_tile(view: View) -> dict[Tile, tuple[Cell, ...]]:
    return {tile: view.position.cells_for(tile) for tile in slots(view) if tile}


class Hand:
    def __init__(self, desk: Desk, view: View, flights: Flights, board: Callable[[], BoardLayout]) -> None:
        self.view = view
        self.held: int | None = None  # a slot
        self.staged: Cell | None = None  # where the held tile waits for confirmation
        self.bird: Bird | None = None  # the player's own choice for a koi
        self.carried_at: Vector2 | None = None  # the pointer, during a drag
        self.let_go_at: Vector2 | None = None  # where the tile being played leaves the player's fingers
        self._desk = desk
        self._flights = flights
        self._board = board
        self._touch = False
        self._cells = _cells_by_tile(view)

    @property
    def tile(self) -> Tile | None:
        return None if self.held is None else slots(self.view)[self.held]

    @property
    def dragging(self) -> bool:
        return self.carried_at is not None

    @property
    def open_cells(self) -> tuple[Cell, ...]:
        return self._cells[self.tile] if self.tile and self._desk.actor is not None else ()

    def show(self, view: View) -> None:
        """A tile stays in the fingers while others move, but not once the hand has changed."""
        same_hand = view.seat == self.view.seat and view.hand == self.view.hand
        if view.position != self.view.position:
            self.staged = None
        if not same_hand:
            self.put_down()
        self.view, self._cells = view, _cells_by_tile(view)

    def put_down(self) -> bool:
        """True if a tile was held."""
        held, self.held = self.held, None
        self.staged = self.bird = self.carried_at = None
        return held is not None

    def take_for(self, move: Move) -> None:
        self._take(slots(self.view).index(move.tile))
        self.bird = move.bird

    def move_to(self, cell: Cell) -> Move:
        assert self.tile and self.view.seat is not None
        return best_move(self.view.position, self.view.seat, self.tile, cell, self.bird)

    def next_bird(self, step: int = 1) -> None:
        choices = (None, *BIRDS)
        self.bird = choices[(choices.index(self.bird) + step) % len(choices)]

    def place(self, cell: Cell, origin: Vector2) -> bool:
        """Play the held tile, or set it down for confirmation. False, with the reason said, if it may not."""
        desk, position = self._desk, self.view.position
        if not self.tile:
            return False
        if desk.actor is None:
            desk.refuse(_("It is {name}'s turn.", name=desk.name(position.turn)))
            return False
        if objection := position.objection(self.tile, cell):
            desk.refuse(sentence(Phrase(objection.template, cell=Phrase("that place"))) + ".")
            return False
        if (desk.settings.confirm_moves or self._touch) and cell != self.staged:
            self.staged = cell
            return True
        self.let_go_at = self._board().cell(cell) if self.staged else origin
        played = desk.play(self.move_to(cell))
        if played:
            self.put_down()
        return played

    def draw(self, canvas: Canvas, layout: TableLayout, bird_shown: Bird | None) -> None:
        view, desk, rect = self.view, self._desk, layout.hand
        self._touch = canvas.pointing.touch and not self.dragging
        seat = view.position.turn if view.seat is None else view.seat
        title = _("{name}'s tiles", name=desk.name(seat)) if view.to_move else _("The garden is complete")
        caption(canvas, rect, title, elide=bool(view.to_move))
        if not view.to_move:
            canvas.image("common/ornament-cherry", square(rect.move(0, 12).center, 130))
            return
        tiles = slots(view)
        playable = [slot for slot, tile in enumerate(tiles) if tile and self._cells[tile]]
        if isinstance(desk.suggestion, Move) and desk.suggestion.tile in tiles:
            playable = [tiles.index(desk.suggestion.tile)]
        for slot, tile in enumerate(tiles):
            first = playable[:1] == [slot] and not self.open_cells
            self._draw_slot(canvas, layout.slot(slot), slot, tile, first=first)
        foot = FRect(rect.x + 10, rect.bottom - 72, rect.w - 20, 62)
        if self.tile == KOI:
            self._draw_birds(canvas, foot, bird_shown)
        else:
            pointed = (tile for slot, tile in enumerate(tiles) if canvas.pointing.pointed == f"hand:{slot}")
            named = next(pointed, self.tile)
            words = sentence(tile_name(named)) if named else ""
            if not self.tile and desk.actor is not None:
                words = "\n".join(filter(None, (words, _("Drag a tile to the board, or click it."))))
            canvas.text(words, foot, theme.SMALL + 1, theme.SOFT, align="centre", wrap=True)

    def draw_dragged(self, canvas: Canvas) -> None:
        if (position := self.carried_at) is not None:
            canvas.shadow(square(position, 50), radius=25, blur=5, drop=12)
            draw_tile(canvas, self.tile, position - (0, 4), 1.06 * TILE * self._board().pitch)

    def _draw_slot(
        self, canvas: Canvas, centre: Vector2, slot: int, tile: Tile | None, *, first: bool
    ) -> None:
        key, desk, held = f"hand:{slot}", self._desk, slot == self.held
        pile = self.view.hands[0].count(KOI) if self.view.position.solo and tile == KOI else 1
        canvas.disc(centre, HAND_TILE - 4, theme.PAPER, theme.DEEP)
        suggested = isinstance(desk.suggestion, Move) and desk.suggestion.tile == tile and self.tile != tile
        if held or suggested:
            canvas.disc(
                centre, HAND_TILE + 10, theme.GLOW, theme.VERMILION if suggested else theme.INDIGO, line=3
            )
        if pile > 1 or not (held and (self.dragging or self.staged)):
            lift = 3 if self.view.seat is not None and canvas.pointing.hover == key and not held else 0
            zoom = 0.5 + 0.5 * self._flights.progress(key)
            draw_tile(canvas, tile, self._flights.position(key, centre - (0, 2 + lift)), HAND_TILE, zoom=zoom)
        if pile > 1:
            badge = square(centre + (30, 30), 28)
            canvas.disc(badge.center, badge.w, theme.INK, theme.LIGHT, line=2)
            canvas.text(str(pile), badge, colour=theme.LIGHT, bold=True, align="centre")
        if not tile:
            return
        target = Target(key, square(centre, HAND_TILE), radius=HAND_TILE / 2)
        if self.view.seat is not None:
            target.action = self.put_down if held and canvas.pointing.keyboard else partial(self._take, slot)
            target.drag = Drag(partial(self._lift, slot), self._drop, self._fly_back, self._carry)
            target.default = first and desk.actor is not None
        canvas.add(target)

    def _draw_birds(self, canvas: Canvas, foot: FRect, shown: Bird | None) -> None:
        words = (
            _("The koi counts as a {bird}", bird=say(BIRD_NAMES[self.bird]))
            if self.bird
            else _("The koi takes the best bird")
        )
        canvas.text(words, FRect(foot.topleft, (foot.w, 20)), theme.SMALL, theme.SOFT, align="centre")
        for rect, bird in zip(columns(FRect(foot.x, foot.y + 22, foot.w, 40), 4, 4), BIRDS, strict=True):
            tip = f"{sentence(BIRD_NAMES[bird])} (B)"
            widgets.button(canvas, f"bird:{bird}", rect, "", partial(self._choose, bird), tip=tip)
            if bird == (self.bird or shown):
                canvas.panel(rect, theme.GLOW, theme.INDIGO, radius=9, line=3 if self.bird else 1)
            canvas.image(f"garden/bird-{bird}", square(rect.center, 34))

    def _choose(self, bird: Bird) -> None:
        self.bird = None if bird == self.bird else bird

    def _take(self, slot: int) -> None:
        if slot != self.held:
            self.put_down()
            self.held = slot
            self._desk.sound("lift")
        self.staged = None

    def _lift(self, slot: int, origin: Vector2) -> None:
        self._take(slot)
        self._carry(origin)

    def _carry(self, point: Vector2) -> None:
        if self.tile:
            self.carried_at = point

    def _drop(self, point: Vector2) -> None:
        board = self._board()
        cell = board.cell_at(point)
        if cell and self.place(cell, point):
            self.carried_at = None
            return
        if not cell and self.tile and board.rect.collidepoint(point):
            self._desk.refuse(_("Drop the tile on one of the lit places."))
        self._fly_back()

    def _fly_back(self) -> None:
        if self.carried_at is not None:
            self._flights.launch(f"hand:{self.held}", self.carried_at, 0.3)
        self.put_down()
