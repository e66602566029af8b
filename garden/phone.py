"""Spring Garden on a phone: what assets/phone/games/garden.js is sent."""

from collections.abc import Iterator
from functools import partial

from common.core.game import Json
from common.core.phrase import Phrase
from common.core.players import PARTNERS, RIVAL
from common.i18n import _, say, sentence
from common.plugin.phone import LOG_LINES, Phone, Seen, Shown, Tip
from garden import wording
from garden.board import LINE_OF, LINES, LINES_WITH_POND, NEIGHBOURS, POND, TOWER_NAMES, TOWERS, Cell, Tower
from garden.notation import write_move
from garden.pieces import (
    BIRD_NAMES,
    BIRD_OF,
    BIRDS,
    FLOWER_OF,
    FLOWERS,
    KOI,
    Bird,
    Tile,
    tile_name,
)
from garden.preview import best_move, preview
from garden.rules import Move, Position, View
from garden.scoring import score_lines

Known = Seen[View, Move]


def show(seen: Known) -> Shown:
    view, position = seen.view, seen.view.position
    tower, moves = position.tower_of(seen.seat), view.legal_moves() if seen.may_move else ()
    if not view.to_move:
        title = wording.ending(position)
    else:
        title = _("Your turn") if moves else wording.whose_turn(seen.names[position.turn])
    hand = sorted(dict.fromkeys(view.hand), key=lambda tile: tile == KOI)  # the first is in hand at once
    table = {
        "turn": len(position.log),
        "tower": tower,
        "towers": _towers(position, tower),
        "cells": _cells(seen, tower),
        "lines": _lines(position, tower) if seen.helped else [],
        "hand": [_tile(tile) | {"count": view.hand.count(tile)} for tile in hand],
        "moves": [_move(seen, move) for move in moves],
        "words": _words(seen),
    }
    log = wording.left_out(view) + [
        wording.log_line(seen.names[placed.move.seat], placed, wording.describe_tile)
        for placed in position.log[-LOG_LINES:]
    ]
    return Shown(
        title,
        _("{count} in the bag", count=view.bag_size) if view.to_move else "",
        table,
        _marks(view),
        mark_words=tuple(_mark_words(view, side) for side in range(len(view.sides))),
        told=tuple(_told(seen, tower)),
        log=tuple(log[-LOG_LINES:]),
        if_it_ended=view.sheet_if_ended().scores if seen.helped and view.to_move else (),
        always_projects=position.solo,
    )


def _told(seen: Known, tower: Tower) -> Iterator[str]:
    for placed in seen.view.position.log:
        line = wording.log_line(seen.names[placed.move.seat], placed, partial(_describe_from, tower))
        yield line.replace(" · ", ", ")


def _marks(view: View) -> tuple[tuple[str, ...], ...]:
    marks = []
    for side in range(len(view.sides)):
        markers = [f"garden/marker-{tower}" for tower in view.position.towers_of(side)]
        marks.append((*markers, *["garden/koi"] * _koi_face_up(view, side)))
    return tuple(marks)


def _mark_words(view: View, side: int) -> str:
    towers = [say(TOWER_NAMES[tower]) for tower in view.position.towers_of(side)]
    koi = _koi_face_up(view, side)
    return ", ".join([*towers, f"{say(tile_name(KOI))} × {koi}"] if koi else towers)


def _koi_face_up(view: View, side: int) -> int:
    return sum(view.hands[seat].count(KOI) for seat in view.sides[side] if seat != view.seat)


def _describe_from(tower: Tower, move: Move) -> Phrase:
    """A move with its place, counted as on the board that the seat is shown."""
    line = LINE_OF[tower][move.cell]
    return Phrase(
        "{tile}, line {line}, place {place}",
        tile=wording.describe_tile(move),
        line=line + 1,
        place=LINES_WITH_POND[tower][line].index(move.cell) + 1,
    )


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


def _cells(seen: Known, tower: Tower) -> list[Json]:
    """As the tower sees them: `x` counts lines from the middle one, and `y` cells away from the pond."""
    position = seen.view.position
    movers = {placed.move.cell: _mover(seen, placed.move.seat) for placed in position.last_moves}
    cells = []
    for number, places in enumerate(LINES_WITH_POND[tower]):
        x = number - len(LINES[tower]) // 2
        for place, cell in enumerate(places):
            tile = None if cell == POND else position.board[cell]
            what = _("the pond") if cell == POND else tile_name(tile) if tile else _("free")
            cells.append(
                {
                    "id": cell,
                    "x": x,
                    "y": place - (len(places) - 1) / 2,
                    "tile": _tile(tile) if tile else None,
                    "ground": "garden/pond" if cell == POND else "garden/bed-empty",
                    "empty": not tile and cell != POND,
                    "mover": movers.get(cell),
                    "label": _(
                        "Line {line}, place {place}: {what}", line=number + 1, place=place + 1, what=what
                    ),
                    "beside": "" if seen.helped or tile or cell == POND else _beside(position, cell),
                }
            )
    return cells


def _beside(position: Position, cell: Cell) -> str:
    """The birds that a glance would find round a free place, for a table that shows no gains."""
    tiles = (position.board[other] for other in NEIGHBOURS[cell])
    birds = sorted(say(BIRD_NAMES[BIRD_OF[tile]]) for tile in tiles if tile and tile != KOI)
    return _("next to {birds}", birds=", ".join(birds)) if birds else ""


def _mover(seen: Known, seat: int) -> Json:
    marker = f"garden/marker-{seen.view.position.tower_of(seat)}"
    name = seen.names[seat]
    return {"seat": seat, "name": name, "marker": marker, "label": _("just placed by {name}", name=name)}


def _lines(position: Position, tower: Tower) -> list[Json]:
    return [
        {
            "picture": line.picture,
            "points": line.points,
            "label": _("Line {number}: {score}", number=number, score=wording.line_words(line)),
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
        "bird": move.bird and _bird(move.bird),
        "usual": move == usual,
        "preview": _preview(seen, move) if seen.helped else None,
    }


def _bird(bird: Bird) -> Json:
    return {
        "art": f"garden/bird-{bird}",
        "name": sentence(BIRD_NAMES[bird]),
        "caption": _("The koi counts as a {bird}.", bird=BIRD_NAMES[bird]),
    }


def _preview(seen: Known, move: Move) -> Json:
    position = seen.view.position
    result, own = preview(position, move), position.tower_of(move.seat)
    scorer, line = position.flock_side(move.seat), result.lines[own]
    names = [PARTNERS.join(seen.names[seat] for seat in seats) or say(RIVAL) for seats in position.sides]
    against = scorer not in (None, position.side_of(move.seat))
    gains = [_gain(f"marker-{own}", _("Your line"), line.gain, theirs=False)]
    if scorer is not None:
        label = _("Rival flock") if against else _("Flock")
        gains.insert(0, _gain(f"bird-{move.flock_bird}", label, result.flock, theirs=against))
    gains += [
        _gain(
            f"marker-{tower}",
            _("Rival line") if position.solo else sentence(TOWER_NAMES[tower]),
            result.lines[tower].gain,
            theirs=True,
        )
        for side in range(len(position.sides))
        for tower in position.towers_of(side)
        if tower != own
    ]
    return {
        "flock": wording.flock_words(position, result.flock),
        "against": against,
        "mates": result.mates,
        "line": line.line,
        "after": {"picture": line.after.picture, "points": line.after.points},
        "gains": gains,
        "label": wording.gains(position, result, names),
    }


def _gain(art: str, label: str, points: int, *, theirs: bool) -> Json:
    return {"art": f"garden/{art}", "label": label, "points": points, "theirs": theirs}


def _words(seen: Known) -> dict[str, str]:
    position = seen.view.position
    return {
        "board": _("The garden from the {tower}", tower=TOWER_NAMES[position.tower_of(seen.seat)]),
        "hand": _("Your tiles"),
        "birds": _("The koi counts as"),
        "choose": say(wording.SOLO_ADVICE)
        if position.solo and position.log
        else _("Choose a tile, then a lit place."),
        "stuck": say(wording.STUCK),
        "wait": _("These are your tiles.") if seen.view.hand else _("You have placed all your tiles."),
        "place": _("Place it here"),
        "lines": _("Your lines"),
        "keys": _("Arrow keys choose a place, 1 and 2 a tile, and B the koi's bird. Enter places it.")
        if KOI in seen.view.hand
        else _("Arrow keys choose a place, and 1 and 2 a tile. Enter places it."),
    }


def _tips(view: View) -> tuple[Tip, ...]:
    """What is special to the mode comes first."""
    position = view.position
    tips = []
    if position.mode == "tournament":
        tips.append(Tip("garden/koi", wording.OPEN_KOI))
    if len(position.sides) < position.seats:
        tips += [Tip("garden/tower-blue", wording.TEAMS), Tip("garden/marker-blue", wording.TEAM_SCORE)]
    if position.solo:
        tips += [
            Tip("garden/wreath-tulip", wording.SOLO_PLACING),
            Tip("garden/bed-empty", wording.DEAD_END),
            Tip("garden/tower-blue", wording.SOLO_RIVAL),
        ]
    else:
        tips.append(Tip("garden/wreath-tulip", wording.PLACING))
    own_flocks = position.flock_side(0) == 0
    return (
        *tips,
        Tip("garden/bird-tanager", wording.FLOCKS if own_flocks else wording.flock_rule(position)),
        Tip(
            "garden/flower-primrose",
            Phrase(
                "Flowers score at the end. In each of the seven lines that run away from you, "
                "the commonest flower scores 1, 3, 6, 10, 15 or 21."
            ),
        ),
        Tip("garden/koi", Phrase("A koi is any bird as you place it, and any flower at the end.")),
    )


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
    tips=_tips,
    show=show,
    describe_move=wording.describe_tile,
)
