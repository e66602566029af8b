"""The rules and the sentences about a game that the window and the phones both show."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence

from common.core.phrase import Phrase
from common.i18n import _, ngettext, say, sentence
from ohanami.notation import describe_move
from ohanami.pieces import COLOUR_NAMES, Card, Colour
from ohanami.rules import ROUNDS, TURNS, Garden, Place, Position, fits, skipped
from ohanami.scoring import PINK_CAP, POINTS_EACH, SCORED_IN_ROUND, colour_points
from ohanami.scoring_help import cheapest_garden

SCORING = Phrase(
    "Water scores {blue} a card every round. Plants score {green} a card from round 2. "
    "Stones, at {grey} a card, and cherry blossom wait until round 3.",
    **POINTS_EACH,
)
BLOSSOM = Phrase(
    "Cherry blossom scores once, as a set. Each card adds more than the last, up to {points} "
    "points for {count} cards or more.",
    points=colour_points("pink", PINK_CAP),
    count=PINK_CAP,
)
SKIPPING = Phrase(
    "You may also discard a card that fits, or both of your cards. That can be wise when a card "
    "would skip many numbers, since those could never join that garden."
)
LAST_TWO = Phrase("The last two cards")
NO_CHOICE = Phrase("There is no choice: everyone keeps the two that are left.")


def whose_turn(name: str) -> str:
    return _("{name} places", name=name)


def who_is_picking(names: Iterable[str]) -> str:
    return _("Still picking: {names}", names=", ".join(names))


def log(position: Position, name: Callable[[int], str]) -> Iterator[tuple[str, int | None]]:
    """Each move with its number, and after each round what everybody scored in it."""
    numbers = itertools.count(1)
    for played, turn in enumerate(position.turns, 1):
        for move in turn.moves:
            yield f"{name(move.seat)}: {say(describe_move(move))}", next(numbers)
        if turn.complete and played % TURNS == 0:
            number = played // TURNS
            for seat in range(position.seats):
                points = sum(tally.points[seat] for tally in position.pad if tally.round == number)
                text = _(
                    "{name} scores {points} in round {round}", name=name(seat), points=points, round=number
                )
                yield text, None


def colour_name(colour: Colour) -> str:
    return sentence(COLOUR_NAMES[colour])


def rounds_scored(colour: Colour) -> list[int]:
    return [number for number in range(1, ROUNDS + 1) if colour in SCORED_IN_ROUND[number]]


def worth(colour: Colour) -> str:
    if colour in POINTS_EACH:
        return _("{points} points a card", points=POINTS_EACH[colour])
    steps = ", ".join(str(colour_points(colour, count)) for count in range(1, PINK_CAP + 1))
    return _("{steps} points for 1 to {cap} cards", steps=steps, cap=PINK_CAP)


def worth_in_points(colour: Colour) -> str:
    """With its unit, since a bare figure beside a suit is a number of cards on the nameplates."""
    return _("{points} pts", points=POINTS_EACH[colour]) if colour in POINTS_EACH else short_worth(colour)


def short_worth(colour: Colour) -> str:
    series = ",".join(str(colour_points(colour, count)) for count in (1, 2, 3))
    return str(POINTS_EACH.get(colour, f"{series}…"))


def colour_tip(colour: Colour) -> str:
    rounds = rounds_scored(colour)
    when = ngettext(
        "Scored after round {rounds}.",
        "Scored after rounds {rounds}.",
        len(rounds),
        rounds=", ".join(map(str, rounds)),
    )
    return f"{colour_name(colour)}: {worth(colour)}. {when}"


def garden_tip(garden: Garden) -> str:
    if not garden:
        return _("An empty garden: any card may start it.")
    if len(garden) == 1:
        return _("Takes any card: higher ones above {card}, lower ones below.", card=garden[0])
    return _("Takes cards below {low} or above {high}.", low=garden[0], high=garden[-1])


def next_scored(colour: Colour, round_number: int) -> str:
    """When a colour is next counted."""
    scored = colour in SCORED_IN_ROUND[round_number]
    return _("now") if scored else _("round {round}", round=rounds_scored(colour)[0])


def fit_label(garden: Garden, card: Card, *, helped: bool) -> str:
    """A word for what a card would do to a garden that it fits, with the other card's plan counted in."""
    if not garden:
        return _("empty")
    if not helped or not fits(garden, card):
        return _("fits")
    gap = skipped(garden, card)
    return ngettext("skips {count} number", "skips {count} numbers", gap) if gap else _("no gap")


def ends(garden: Garden) -> str:
    if len(garden) > 1:
        return _("{first} to {last}", first=garden[0], last=garden[-1])
    return str(garden[0]) if garden else _("empty")


def placed(name: str, places: Iterable[Place]) -> str:
    """One player's cards of a turn, in a line."""
    return f"{name}: {', '.join(say(describe_move(place)) for place in places)}"


def closest_fit(gardens: Sequence[Garden], card: Card) -> str:
    """How well a card goes into the garden where it wastes least; nothing unless that garden is begun."""
    row = cheapest_garden(gardens, card)[1]
    if row is None or not gardens[row]:
        return ""
    return _("{fit} in garden {number}", fit=fit_label(gardens[row], card, helped=True), number=row + 1)
