"""Ohanami on a phone: what assets/phone/games/ohanami.js is sent."""

from collections.abc import Iterator

from common.core.game import Json
from common.core.phrase import Phrase
from common.i18n import _, say
from common.plugin.phone import LOG_LINES, Phone, Seen, Shown, Tip
from ohanami import scoring_help, wording
from ohanami.notation import describe_move, write_move
from ohanami.pieces import COLOURS, Card, Colour, colour_of
from ohanami.rules import (
    ROUNDS,
    TURNS,
    Garden,
    Move,
    Pick,
    Place,
    View,
    direction,
    fits,
    shuts_out,
    with_card,
)
from ohanami.scoring import PINK_CAP, SCORED_IN_ROUND, colour_points, count_colours

Known = Seen[View, Move]

_SCENERY: dict[Colour, tuple[str, ...]] = {
    "blue": ("scenery-blue-1", "scenery-blue-2", "scenery-blue-3"),
    "green": ("scenery-green-1", "scenery-green-2", "scenery-green-3"),
    "grey": ("scenery-grey-1", "scenery-grey-2", "scenery-grey-3"),
    "pink": ("cherry-1-full", "cherry-2-full"),
}


def show(seen: Known) -> Shown:
    view, position, seat = seen.view, seen.view.position, seen.seat
    cards = position.unplaced(seat) if position.placing else view.hand
    cards = cards if seen.may_move else ()
    gardens, moves = position.gardens[seat], view.legal_moves() if seen.may_move else ()
    table = {
        "turn": position.turns_done,
        "step": len(position.turns) + sum(len(turn.places) for turn in position.turns),
        "picking": view.simultaneous,
        "cards": [_own_card(seen, card, cards) for card in cards],
        "picked": seen.pending.cards if isinstance(seen.pending, Pick) else None,
        "plan": {move.card: move.row for move in seen.plan if isinstance(move, Place)} or None,
        "gardens": [_garden(garden, row) for row, garden in enumerate(gardens)],
        "counts": _counts(gardens),
        "colours": [_colour(colour, position.round) for colour in COLOURS],
        "blossom": _blossom(count_colours(gardens)["pink"]),
        "others": [_other(seen, (seat + step) % position.seats) for step in range(1, position.seats)],
        "picks": [
            {"cards": move.cards, "move": write_move(move)} for move in moves if isinstance(move, Pick)
        ],
        "places": [{"move": write_move(move)} for move in moves if isinstance(move, Place)],
        "words": _words(seen),
    }
    stage = _(
        "Round {round}/{rounds} · turn {turn}/{turns}",
        round=position.round,
        rounds=ROUNDS,
        turn=position.turn,
        turns=TURNS,
    )
    log = [text for text, _number in wording.log(position, seen.names.__getitem__)]
    projected = tuple(
        scoring_help.projected(position.pad, each, own) for each, own in enumerate(position.gardens)
    )
    return Shown(
        _title(seen),
        stage,
        table,
        told=tuple(_told(seen)),
        log=tuple(log[-LOG_LINES:]),
        if_it_ended=projected if seen.helped and not position.over else (),
    )


def _told(seen: Known) -> Iterator[str]:
    """Each player's two cards once both are placed, and the standings between rounds."""
    position = seen.view.position
    for played, turn in enumerate(position.turns, 1):
        for first, second in zip(turn.places[::2], turn.places[1::2], strict=False):
            yield wording.placed(seen.names[first.seat], (first, second))
        if turn.complete and played % TURNS == 0 and played < ROUNDS * TURNS:
            yield _standings(seen, played // TURNS)


def _standings(seen: Known, number: int) -> str:
    tallies = [tally for tally in seen.view.position.pad if tally.round <= number]
    totals = (
        f"{name} {sum(tally.points[seat] for tally in tallies)}" for seat, name in enumerate(seen.names)
    )
    return f"{_('After round {round}', round=number)}: {', '.join(totals)}"


def _title(seen: Known) -> str:
    position = seen.view.position
    if position.over:
        return _("The game is over")
    if position.placing:
        ours = position.placer == seen.seat and seen.may_move
        return _("Your turn to place") if ours else wording.whose_turn(seen.names[position.placer])
    if seen.seat in seen.waiting:
        return say(wording.LAST_TWO) if seen.view.hand_size == 2 else _("Pick two cards")
    return wording.who_is_picking(seen.names[seat] for seat in seen.waiting)


def _card(card: Card) -> Json:
    colour = colour_of(card)
    scenes = _SCENERY[colour]
    return {
        "number": card,
        "colour": colour,
        "suit": f"ohanami/suit-{colour}",
        "art": f"ohanami/{scenes[(card + card // 6) % len(scenes)]}",
        "name": _("{colour} {number}", colour=wording.colour_name(colour), number=card),
    }


def _own_card(seen: Known, card: Card, cards: tuple[Card, ...]) -> Json:
    places = _places(seen, card, cards)
    if not any(places):
        advice = _("{card} fits no garden.", card=card)
    elif seen.view.position.placing and seen.seat in seen.waiting:
        advice = _("Choose a lit garden for {card}, or discard it.", card=card)
    else:
        advice = _("Choose a garden to plan where {card} goes.", card=card)
    return _card(card) | {
        "places": places,
        "fitting": _fitting(seen, card),
        "planned": _("Planned: {move}", move=card),
        "advice": advice,
        "discard": _("Discard {card}", card=card),
        "discarding": _planned(Place(seen.seat, card, None)),
    }


def _fitting(seen: Known, card: Card) -> str:
    """Where the card goes. With help, that is the garden in which it wastes least, if that is begun."""
    gardens = seen.view.position.gardens[seen.seat]
    if seen.helped and (fit := wording.closest_fit(gardens, card)):
        return fit
    rows = [row for row, garden in enumerate(gardens) if fits(garden, card)]
    if len(rows) == len(gardens):
        return _("fits anywhere")
    numbers = ", ".join(str(row + 1) for row in rows)
    return _("fits garden {numbers}", numbers=numbers) if rows else _("fits no garden")


def _garden(garden: Garden, row: int) -> Json:
    return {
        "cards": list(map(_card, garden)),
        "title": _("Garden {number}", number=row + 1),
        "label": _("Garden {number}: {ends}", number=row + 1, ends=wording.ends(garden)),
    }


def _planned(place: Place) -> Json:
    """A move as a part of a plan, for which it need not be the seat's turn."""
    text = say(describe_move(place))
    return {"written": write_move(place), "text": text, "spoken": _("Planned: {move}", move=text)}


def _places(seen: Known, card: Card, cards: tuple[Card, ...]) -> list[Json | None]:
    """What the card would do in each garden that it fits, alone and `beside` another that is planned.

    It must be placed `after` some others, if they go to the same garden.
    """
    others = [other for other in cards if other != card]
    return [
        _planned(Place(seen.seat, card, row))
        | {
            "above": not garden or card > garden[-1],
            "label": wording.fit_label(garden, card, helped=seen.helped) if garden else _("start here"),
            "beside": {
                other: wording.fit_label(with_card(garden, other), card, helped=seen.helped)
                for other in others
                if fits(garden, other) and not shuts_out(garden, other, card)
            },
            "after": [other for other in others if shuts_out(garden, card, other)],
        }
        if fits(garden, card)
        else None
        for row, garden in enumerate(seen.view.position.gardens[seen.seat])
    ]


def _colour(colour: Colour, round_number: int) -> Json:
    return {
        "colour": colour,
        "worth": wording.worth_in_points(colour),
        "when": wording.next_scored(colour, round_number),
        "scored": colour in SCORED_IN_ROUND[round_number],
        "tip": wording.colour_tip(colour),
    }


def _blossom(held: int) -> list[Json]:
    return [
        {
            "cards": f"{count}{'+' * (count == PINK_CAP)}",
            "points": colour_points("pink", count),
            "label": f"× {count}{'+' * (count == PINK_CAP)}: {colour_points('pink', count)}",
            "reached": count == min(held, PINK_CAP),
        }
        for count in range(1, PINK_CAP + 1)
    ]


def _counts(gardens: tuple[Garden, ...]) -> list[Json]:
    return [
        {
            "suit": f"ohanami/suit-{colour}",
            "count": count,
            "label": f"{wording.colour_name(colour)} × {count}",
        }
        for colour, count in count_colours(gardens).items()
    ]


def _other(seen: Known, seat: int) -> Json:
    """A rival's gardens, and the two cards that they last revealed."""
    position = seen.view.position
    moves = [move for turn in position.turns[-1:] for move in turn.moves if move.seat == seat]
    places = {move.card: move for move in moves if isinstance(move, Place)}
    picked = [card for move in moves if isinstance(move, Pick) for card in move.cards]
    return {
        "seat": seat,
        "label": _other_in_words(seen.names[seat], position.gardens[seat], picked),
        "gardens": [_garden(garden, row) for row, garden in enumerate(position.gardens[seat])],
        "counts": _counts(position.gardens[seat]),
        "revealed": [
            _card(card)
            | {
                "placed": card in places,
                "discarded": card in places and places[card].row is None,
                "text": say(describe_move(places.get(card, move))),
            }
            for move in moves
            if isinstance(move, Pick)
            for card in move.cards
        ],
    }


def _other_in_words(name: str, gardens: tuple[Garden, ...], picked: list[Card]) -> str:
    parts = [f"{name}: {'; '.join(map(wording.ends, gardens))}"]
    if counts := ", ".join(count["label"] for count in _counts(gardens) if count["count"]):
        parts.append(counts)
    if picked:
        parts.append(_("Last picked: {cards}", cards=", ".join(_card(card)["name"] for card in picked)))
    return ". ".join(parts)


def _words(seen: Known) -> dict[str, str]:
    position = seen.view.position
    neighbour = seen.names[(seen.seat + direction(position.round)) % position.seats]
    scored = ", ".join(map(wording.colour_name, SCORED_IN_ROUND[position.round]))
    last = position.turn == TURNS
    return {
        "hand": _("Your cards"),
        "gardens": _("Your gardens"),
        "rivals": _("The others' gardens"),
        "discard": _("Discard"),
        "passing": say(wording.NO_CHOICE)
        if last
        else _("The rest of this hand goes to {name}.", name=neighbour),
        "pickMore": _("Now one more card."),
        "planned": _("Choose another garden to change the plan."),
        "ready": _("When your turn comes, this is played for you."),
        "scored": _("Scored this round: {colours}", colours=scored),
        "confirmPick": _("Keep these two"),
        "confirmPlan": _("Place them"),
        "confirm": _("Confirm"),
        "again": _("Pick again"),
        "new": _("new"),
        "notes": _("How to score"),
        "blossom": _("Blossom: cards and points"),
        "dots": _("Gardens it fits"),
        "kept": _("Picked card"),
        "held": _("Picked, to place next"),
        "skipping": say(wording.SKIPPING),
        "keys": _("Arrow keys move between the cards and the gardens. Enter chooses."),
    }


PHONE = Phone[View, Move](
    module="ohanami",
    art=tuple(f"ohanami/{name}" for colour in COLOURS for name in (f"suit-{colour}", *_SCENERY[colour]))
    + ("ohanami/box",),
    tips=lambda _view: (
        Tip(
            "ohanami/box",
            Phrase("Everyone keeps two cards in secret and passes the rest on, for three rounds."),
        ),
        Tip(
            "ohanami/scenery-green-2",
            Phrase(
                "You have three gardens. Each takes only a card above its highest or below its lowest, "
                "so leave small gaps. You may always discard."
            ),
        ),
        Tip("ohanami/scenery-blue-1", wording.SCORING),
        Tip("ohanami/cherry-1-full", wording.BLOSSOM),
    ),
    show=show,
)
