"""An opponent for the arena that shares no code with the bots: a search in C, compiled on first use.

Like a bot, it is shown one seat's view and nothing else.
"""

import ctypes
import functools
import random
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, get_args

from garden import rules as garden
from garden.board import CELLS, INDEX, LINES, NEIGHBOURS, TOWERS
from garden.pieces import KINDS, KOI
from garden.scoring import flock_points
from ohanami import rules as ohanami
from ohanami.pieces import Colour, colour_of

COMPILER = "cc"

_NO_TILE, _HIDDEN_TILE = -1, -2
_FLOCK_SIGN = {"solo-normal": 0, "solo-hard": -1}
_DECK, _MOST_SEATS, _INTS_A_SEAT = range(1, 121), 4, 24


@functools.cache
def _library(game_id: str) -> ctypes.CDLL:
    source = Path(__file__).with_name(f"{game_id}.c")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        built = f"{folder}/{game_id}.so"
        subprocess.run(
            [COMPILER, "-O3", "-march=native", "-shared", "-fPIC", source, "-o", built, "-lm"], check=True
        )
        return ctypes.CDLL(built)


def _array(values: Iterable[int], kind: Any = ctypes.c_int) -> Any:
    listed = list(values)
    return (kind * len(listed))(*listed)


def _padded(values: Iterable[int], length: int, filler: int = 0) -> list[int]:
    return [*values, *[filler] * length][:length]


def _garden(view: garden.View, playouts: int, rng: random.Random) -> garden.Move:
    position, board = view.position, view.position.board
    hands = [[KINDS.index(tile) if tile else _HIDDEN_TILE for tile in hand] for hand in view.hands]
    koi, sign = view.hand.count(KOI), _FLOCK_SIGN.get(position.mode, 1)
    if position.solo:  # the garden tile, then one koi that stands for all
        tile = next((KINDS.index(tile) for tile in view.hand if tile != KOI), _NO_TILE)
        hands = [[tile, KINDS.index(KOI) if koi else _NO_TILE]]
    chosen = _library("garden").choose(
        _array((sum(1 << INDEX[other] for other in NEIGHBOURS[cell]) for cell in CELLS), ctypes.c_uint64),
        _array(
            number
            for tower in TOWERS
            for cell in CELLS
            for number, line in enumerate(LINES[tower])
            if cell in line
        ),
        _array(KINDS.index(laid) if (laid := board[cell]) else _NO_TILE for cell in CELLS),
        _array(_padded(position.flocks, len(TOWERS))),
        _array(tile for hand in hands for tile in _padded(hand, garden.HAND_SIZE, _NO_TILE)),
        _array(sorted(map(KINDS.index, view.unseen))),
        len(view.unseen),
        _array([koi, sign, INDEX[position.log[-1].move.cell] if position.log else -1]),
        position.seats,
        len(position.log),
        playouts,
        ctypes.c_uint64(rng.getrandbits(64)),
    )
    kind, place = divmod(chosen, len(CELLS))
    names = [move for move in view.legal_moves() if (move.tile, move.cell) == (KINDS[kind], CELLS[place])]
    return max(names, key=lambda move: sign * flock_points(board, move.cell, move.flock_bird))


def _ohanami(view: ohanami.View, playouts: int, rng: random.Random) -> ohanami.Move:
    position, moves = view.position, view.legal_moves()
    seen = {card for turn in position.turns for pick in turn.picks for card in pick.cards}
    unseen = sorted(set(_DECK) - seen - {card for hand in view.hands for card in hand or ()})
    state: list[int] = []  # laid out as `State` in ohanami.c
    for seat, gardens in enumerate(position.gardens):
        colours = [colour_of(card) for row in gardens for card in row]
        state += [min(row, default=0) for row in gardens] + [max(row, default=0) for row in gardens]
        state += [*map(colours.count, get_args(Colour)), position.scores[seat]]
        state += [*_padded(view.hands[seat] or (), ohanami.HAND_SIZE), view.hand_size]
        state += _padded(position.unplaced(seat), 2)
    state = _padded(state, _MOST_SEATS * _INTS_A_SEAT)
    state += [position.seats, position.round, *_padded(unseen, len(_DECK)), len(unseen)]

    def option(move: ohanami.Move) -> tuple[int, int]:
        if isinstance(move, ohanami.Pick):
            return move.cards
        return position.unplaced(move.seat).index(move.card), -1 if move.row is None else move.row

    chosen: int = _library("ohanami").choose(
        _array(state),
        view.seat,
        view.simultaneous,
        _array(number for move in moves for number in option(move)),
        len(moves),
        playouts,
        ctypes.c_uint64(rng.getrandbits(64)),
    )
    return moves[chosen]


# From a view, a number of playouts and a source of chance, to a move.
SEARCH: dict[str, Callable[[Any, int, random.Random], Any]] = {"garden": _garden, "ohanami": _ohanami}
