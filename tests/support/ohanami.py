"""Positions and shorthands for the tests of Ohanami's table."""

import pygame

from common import catalog
from common.core.match import Match
from common.core.record import Player, Record
from ohanami.rules import Pick, Place, direction


def ladder(turns, bots=(), names=("A", "B", "C", "D")):
    """Four players who each lay 30 cards in order into their first garden, after that many turns."""
    deck = [
        30 * ((hand + direction(number + 1) * turn) % 4) + 10 * number + 2 * turn + card
        for number in range(3)
        for hand in range(4)
        for turn in range(5)
        for card in (1, 2)
    ]
    players = tuple(Player(name, "easy" if seat in bots else None) for seat, name in enumerate(names))
    match = Match(catalog.load_game("ohanami"), Record("ohanami", "standard", players, {"deck": deck}))
    for turn in range(turns):
        for seat in range(4):
            match.submit(Pick(seat, (30 * seat + 2 * turn + 1, 30 * seat + 2 * turn + 2)))
        while (position := match.state.position).placing:
            match.submit(Place(position.placer, position.unplaced(position.placer)[0], 0))
    return match


def alone(window, turns=1):
    """Seat 0 against three bots. After one turn it holds 3, 4 and others, and its first garden is 1, 2."""
    match = ladder(turns, bots=(1, 2, 3))
    table = window.sit(match)
    window.until(lambda: match.waiting() == (0,))
    return match, table


def pieces(screen):
    return list(screen.table.controller.compose(screen.table.now).pieces())


def place_key(seat, row):
    return "discard" if row is None else f"garden:{seat}:{row}"


def places_of(match, seat):
    return [move for step in match.steps for move in step if isinstance(move, Place) and move.seat == seat]


def picture(window):
    window.hover((1, 1))
    return pygame.image.tobytes(window.app.canvas.surface, "RGB")
