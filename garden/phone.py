"""Spring Garden on a phone: what assets/phone/games/garden.js is sent."""

from common.core.game import Json
from common.core.phrase import Phrase
from common.i18n import _, sentence
from common.plugin.phone import Phone, Seen, Shown, Tip
from garden.board import LINES, POND, TOWER_NAMES, TOWERS, Cell, Tower
from garden.notation import write_move
from garden.pieces import BIRD_NAMES, BIRD_OF, BIRDS, FLOWER_OF, FLOWERS, KOI, Tile, tile_name
from garden.preview import best_move, preview
from garden.rules import Move, Position, View
from garden.scoring import score_lines

Known = Seen[View, Move]


def show(seen: Known) -> Shown:
    view, position = seen.view, seen.view.position
    tower, moves = position.tower_of(seen.seat), view.legal_moves() if seen.may_move else ()
    if not view.to_move:
        title = _("The garden is complete")
    else:
        title = _("Your turn") if moves else _("{name}'s turn", name=seen.names[position.turn])
    hand = sorted(dict.fromkeys(view.hand), key=lambda tile: tile == KOI)  # the first is in hand at once
    table = {
        "tower": tower,
        "towers": _towers(position, tower),
        "cells": _cells(position, tower),
        "lines": _lines(position, tower) if seen.helped else [],
        "hand": [_tile(tile) | {"count": view.hand.count(tile)} for tile in hand],
        "moves": [_move(seen, move) for move in moves],
        "words": _words(seen),
    }
    stage = _("{count} in the bag", count=view.bag_size)
    if position.solo and seen.helped:  # a race, so as in the window its state always shows
        own, rival = view.sheet_if_ended().scores
        stage += " · " + _("{score} if it ended now", score=f"{own} : {rival}")
    return Shown(title, stage if view.to_move else "", table, _marks(view))


def _marks(view: View) -> tuple[tuple[str, ...], ...]:
    marks = []
    for side, seats in enumerate(view.sides):
        markers = [f"garden/marker-{tower}" for tower in view.position.towers_of(side)]
        face_up = sum(view.hands[seat].count(KOI) for seat in seats if seat != view.seat)
        marks.append((*markers, *["garden/koi"] * face_up))
    return tuple(marks)


def _tile(tile: Tile) -> Json:
    art = ["garden/koi"]
    if tile != KOI:
        art = [f"garden/wreath-{FLOWER_OF[tile]}", f"garden/bird-{BIRD_OF[tile]}"]
    return {"id": tile, "art": art, "name": sentence(tile_name(tile))}


def _towers(position: Position, own: Tower) -> list[Json]:
    """The two that face this one, left and right."""
    in_play = {tower for side in range(len(position.sides)) for tower in position.towers_of(side)}
    others = (TOWERS[(TOWERS.index(own) + step) % len(TOWERS)] for step in (1, 2))
    return [{"art": f"garden/tower-{tower}", "used": tower in in_play} for tower in others]


def _cells(position: Position, tower: Tower) -> list[Json]:
    """As the tower sees them: `x` counts lines from the middle one, and `y` cells away from the pond."""
    recent = {placed.move.cell for placed in position.log[-max(position.seats - 1, 1) :]}
    cells = []
    for number, line in enumerate(LINES[tower]):
        x = number - len(LINES[tower]) // 2
        places: list[Cell] = list(line)
        if x == 0:
            places.insert(len(line) // 2, POND)
        for place, cell in enumerate(places):
            tile = None if cell == POND else position.board[cell]
            what = _("the pond") if cell == POND else tile_name(tile) if tile else _("free place")
            cells.append(
                {
                    "id": cell,
                    "x": x,
                    "y": place - (len(places) - 1) / 2,
                    "tile": _tile(tile) if tile else None,
                    "ground": "garden/pond" if cell == POND else "garden/bed-empty",
                    "empty": not tile and cell != POND,
                    "recent": cell in recent,
                    "label": _(
                        "Line {line}, place {place}: {what}", line=number + 1, place=place + 1, what=what
                    ),
                }
            )
    return cells


def _lines(position: Position, tower: Tower) -> list[Json]:
    return [
        {
            "picture": line.picture,
            "points": line.points,
            "label": _("Line {number}: {score}", number=number, score=line.points),
        }
        for number, line in enumerate(score_lines(position.board, tower), 1)
    ]


def _move(seen: Known, move: Move) -> Json:
    position = seen.view.position
    usual = best_move(position, move.seat, move.tile, move.cell)
    return {
        "move": write_move(move),
        "tile": move.tile,
        "cell": move.cell,
        "bird": move.bird and {"art": f"garden/bird-{move.bird}", "name": sentence(BIRD_NAMES[move.bird])},
        "usual": move == usual,
        "preview": _preview(position, move) if seen.helped else None,
    }


def _preview(position: Position, move: Move) -> Json:
    result, own = preview(position, move), position.tower_of(move.seat)
    scorer, line = position.flock_side(move.seat), result.lines[own]
    flock = 0 if scorer is None else result.flock
    ours = scorer in (None, position.side_of(move.seat))
    gains = [(f"garden/bird-{move.flock_bird}", _("Flock") if ours else _("Rival"), flock)]
    gains.append((f"garden/marker-{own}", _("Your line"), line.gain))
    gains += [
        (f"garden/marker-{tower}", sentence(TOWER_NAMES[tower]), result.lines[tower].gain)
        for side in range(len(position.sides))
        for tower in position.towers_of(side)
        if tower != own
    ]
    return {
        "flock": flock,
        "mates": result.mates,
        "line": line.line,
        "after": {"picture": line.after.picture, "points": line.after.points},
        "gains": [{"art": art, "label": label, "points": points} for art, label, points in gains],
    }


def _words(seen: Known) -> dict[str, str]:
    position = seen.view.position
    return {
        "board": _("The garden from the {tower}", tower=TOWER_NAMES[position.tower_of(seen.seat)]),
        "hand": _("Your tiles"),
        "birds": _("The koi counts as"),
        "choose": _("Choose a tile, then tap a lit place."),
        "stuck": _("This tile has nowhere to go. Take the other."),
        "wait": _("These are your tiles.") if seen.view.hand else _("You have placed all your tiles."),
        "place": _("Place it here"),
        "flock": _("Flock"),
    }


PHONE = Phone[View, Move](
    module="garden",
    art=tuple(
        f"garden/{name}"
        for name in (
            *("koi", "pond", "bed-empty"),
            *(f"bird-{bird}" for bird in BIRDS),
            *(f"{kind}-{flower}" for flower in FLOWERS for kind in ("wreath", "flower")),
            *(f"{kind}-{tower}" for tower in TOWERS for kind in ("tower", "marker", "rail")),
        )
    ),
    tips=lambda _view: (
        Tip(
            "garden/wreath-tulip",
            Phrase("On your turn, put one of your tiles next to any tile on the board."),
        ),
        Tip(
            "garden/bird-tanager",
            Phrase("Birds score at once: 1 for each touching bird of the same kind, and 1 for your own."),
        ),
        Tip(
            "garden/flower-primrose",
            Phrase(
                "Flowers score at the end. In each of the seven lines that run away from you, "
                "the commonest flower scores 1, 3, 6, 10, 15 or 21."
            ),
        ),
        Tip("garden/koi", Phrase("A koi is any bird as you place it, and any flower at the end.")),
    ),
    show=show,
)
