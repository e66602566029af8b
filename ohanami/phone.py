"""Ohanami on a phone: what assets/phone/games/ohanami.js is sent."""

from common.core.game import Json
from common.core.phrase import Phrase
from common.i18n import _, sentence
from common.plugin.phone import Phone, Seen, Shown, Tip
from ohanami.notation import write_move
from ohanami.pieces import COLOUR_NAMES, COLOURS, Card, Colour, colour_of
from ohanami.rules import ROUNDS, TURNS, Garden, Move, Pick, Place, View, direction, fits, skipped, with_card
from ohanami.scoring import PINK_CAP, POINTS_EACH, SCORED_IN_ROUND, colour_points, count_colours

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
        "gardens": [_garden(garden, row) for row, garden in enumerate(gardens)],
        "counts": _counts(gardens),
        "others": [_other(seen, (seat + step) % position.seats) for step in range(1, position.seats)],
        "picks": [
            {"cards": move.cards, "move": write_move(move)} for move in moves if isinstance(move, Pick)
        ],
        "places": [
            {"card": move.card, "row": move.row, "order": _order(gardens, move), "move": write_move(move)}
            for move in moves
            if isinstance(move, Place)
        ],
        "words": _words(seen),
    }
    stage = _(
        "Round {round}/{rounds} · turn {turn}/{turns}",
        round=position.round,
        rounds=ROUNDS,
        turn=position.turn,
        turns=TURNS,
    )
    return Shown(_title(seen), stage, table)


def _title(seen: Known) -> str:
    position = seen.view.position
    if position.over:
        return _("The game is over")
    if position.placing:
        ours = position.placer == seen.seat and seen.may_move
        return _("Your turn to place") if ours else _("{name} places", name=seen.names[position.placer])
    if seen.seat in seen.waiting:
        return _("Pick two cards")
    return _("Still picking: {names}", names=", ".join(seen.names[seat] for seat in seen.waiting))


def _card(card: Card) -> Json:
    colour = colour_of(card)
    scenes = _SCENERY[colour]
    return {
        "number": card,
        "colour": colour,
        "suit": f"ohanami/suit-{colour}",
        "art": f"ohanami/{scenes[(card + card // 6) % len(scenes)]}",
        "name": _("{colour} {number}", colour=sentence(COLOUR_NAMES[colour]), number=card),
    }


def _own_card(seen: Known, card: Card, cards: tuple[Card, ...]) -> Json:
    places = _places(seen, card, cards)
    if not any(places):
        advice = _("{card} fits no garden.", card=card)
    elif seen.view.position.placing and seen.seat in seen.waiting:
        advice = _("Tap a lit garden for {card}, or discard it.", card=card)
    else:
        advice = _("Tap a garden to plan where {card} goes.", card=card)
    rows = ", ".join(str(row) for row, fit in enumerate(places, 1) if fit)
    fitting = _("fits garden {numbers}", numbers=rows) if rows else advice
    return _card(card) | {
        "places": places,
        "fitting": fitting,
        "advice": advice,
        "discard": _("Discard {card}", card=card),
    }


def _garden(garden: Garden, row: int) -> Json:
    ends = str(garden[0]) if garden else _("empty")
    if len(garden) > 1:
        ends = _("{low} to {high}", low=garden[0], high=garden[-1])
    return {
        "cards": list(map(_card, garden)),
        "title": _("Garden {number}", number=row + 1),
        "label": _("Garden {number}: {ends}", number=row + 1, ends=ends),
    }


def _places(seen: Known, card: Card, cards: tuple[Card, ...]) -> list[Json | None]:
    """What the card would do in each garden that it fits, alone and `beside` another that is planned."""
    return [
        {
            "above": not garden or card > garden[-1],
            "label": _fit(seen, garden, card),
            "beside": {
                other: _fit(seen, with_card(garden, other), card)
                for other in cards
                if other != card and fits(garden, other) and fits(with_card(garden, other), card)
            },
        }
        if fits(garden, card)
        else None
        for garden in seen.view.position.gardens[seen.seat]
    ]


def _fit(seen: Known, garden: Garden, card: Card) -> str:
    if not garden:
        return _("start here")
    if not seen.helped:
        return _("fits")
    gap = skipped(garden, card)
    return _("skips {count}", count=gap) if gap else _("no gap")


def _order(gardens: tuple[Garden, ...], place: Place) -> int:
    """Of two cards for one garden the nearer must go first, or the other would shut it out."""
    return 0 if place.row is None else skipped(gardens[place.row], place.card)


def _counts(gardens: tuple[Garden, ...]) -> list[Json]:
    return [
        {
            "suit": f"ohanami/suit-{colour}",
            "count": count,
            "label": f"{sentence(COLOUR_NAMES[colour])} × {count}",
        }
        for colour, count in count_colours(gardens).items()
    ]


def _other(seen: Known, seat: int) -> Json:
    position = seen.view.position
    return {
        "seat": seat,
        "gardens": [
            _garden(tuple(sorted({*garden[:1], *garden[-1:]})), row)
            for row, garden in enumerate(position.gardens[seat])
        ],
        "cards": list(map(_card, position.unplaced(seat))),
    }


def _words(seen: Known) -> dict[str, str]:
    position = seen.view.position
    neighbour = seen.names[(seen.seat + direction(position.round)) % position.seats]
    scored = ", ".join(sentence(COLOUR_NAMES[colour]) for colour in SCORED_IN_ROUND[position.round])
    return {
        "hand": _("Your cards"),
        "gardens": _("Your gardens"),
        "discard": _("Discard"),
        "pick": _("The rest of this hand goes to {name}.", name=neighbour),
        "pickMore": _("Now one more card."),
        "planned": _("Tap another garden to change the plan."),
        "ready": _("They will be placed when your turn comes."),
        "done": _("Scored this round: {colours}", colours=scored),
        "confirmPick": _("Keep these two"),
        "confirmPlan": _("Place them"),
        "again": _("Pick again"),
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
        Tip(
            "ohanami/scenery-blue-1",
            Phrase(
                "Water scores {blue} a card every round. Plants score {green} a card from round 2. "
                "Stones, at {grey} a card, and cherry blossom wait until round 3.",
                **POINTS_EACH,
            ),
        ),
        Tip(
            "ohanami/cherry-1-full",
            Phrase(
                "Cherry blossom scores once, as a set. Each card adds more than the last, up to {points} "
                "points for {count} cards or more.",
                points=colour_points("pink", PINK_CAP),
                count=PINK_CAP,
            ),
        ),
    ),
    show=show,
)
