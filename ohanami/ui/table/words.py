"""What the table says: the prompt, the log, and the tips that explain a card or a colour."""

import itertools
from collections.abc import Iterator

from common.i18n import _, cached_words, ngettext, say, sentence
from common.profile.names import shown_name
from common.session.names import short
from common.table.controller import LogLine
from common.table.situation import TableContext
from ohanami.notation import describe_move
from ohanami.pieces import COLOUR_NAMES, Card, Colour, colour_of
from ohanami.rules import ROUNDS, TURNS, Garden, Move, Position, fits, skipped
from ohanami.scoring import PINK_CAP, POINTS_EACH, SCORED_IN_ROUND, colour_points
from ohanami.ui.table.cues import Counting, moves_of
from ohanami.ui.table.hand import Hand, Now


def still_picking(now: Now) -> tuple[int, ...]:
    view, context = now.view, now.context
    if not view.simultaneous:
        return ()
    return view.to_move if context.waiting is None else context.waiting


def prompt(hand: Hand) -> tuple[str, str]:
    view, position, context = hand.now.view, hand.now.view.position, hand.now.context
    if count := hand.now.next_cue(Counting):
        return _("Scoring round {round}", round=count.round), _("Click or press Enter to skip ahead.")
    if position.over:
        return _("The game is over"), _("The score pad shows all three rounds.")
    if position.placing:
        return _("{name} places", name=context.name(position.placer)), _placing_advice(hand)
    if view.hand_size == 2:
        return _("The last two cards"), _("There is no choice: everyone keeps the two that are left.")
    if hand.picking and view.seat is not None:
        return _("{name}: pick two cards", name=context.name(view.seat)), _picking_advice(hand)
    waiting = still_picking(hand.now)
    names = (short(shown_name(context.players[seat]), min(16, 28 // len(waiting))) for seat in waiting)
    everyone = len(waiting) == position.seats
    title = _("Time to pick") if everyone else _("Still picking: {names}", names=", ".join(names))
    if context.pending:
        return title, _("You can change your pick until the last player has picked.")
    return title, _("Everyone picks two cards in secret.")


def _picking_advice(hand: Hand) -> str:
    if hand.now.selection.carried:
        return _("Drop it on a lit garden, or in the discard box.")
    if hand.ready and hand.held:
        return _("Confirm, or first click a place for {card}.", card=hand.held)
    if hand.ready:
        return _("Confirm your pick. Nobody sees it until everyone has picked.")
    if hand.held:
        return _("Pick one more, or first click a place for {card}.", card=hand.held)
    if hand.chosen:
        return _("Now one more card.")
    return _("Click two cards, or drag them straight to your gardens.")


def _placing_advice(hand: Hand) -> str:
    if hand.now.selection.staged:
        return _("Confirm the card, or move it somewhere else.")
    if hand.held and hand.is_dead(hand.held):
        return _("{card} fits no garden. Put it in the discard box.", card=hand.held)
    if hand.held:
        return _("Put {card} in a lit garden, or in the discard box.", card=hand.held)
    if not set(hand.movable) - set(hand.rows):
        return _("Whoever picked last places first, then clockwise.")
    if hand.placing and all(map(hand.is_dead, hand.movable)):
        return _("No garden has room. Move each card to the discard box.")
    if hand.placing:
        return _("Drag each card to a garden or the discard box, or click it and then the place.")
    return _("Meanwhile, you can plan where your own cards will go.")


def log(context: TableContext[Move], position: Position) -> list[LogLine]:
    lines, numbers = [], itertools.count(1)
    for played, turn in enumerate(position.turns, 1):
        for move in moves_of(turn):
            lines.append(LogLine(f"{context.name(move.seat)}: {say(describe_move(move))}", next(numbers)))
        if turn.complete and played % TURNS == 0:
            lines += _round_scores(context, position, played // TURNS)
    return lines


def _round_scores(context: TableContext[Move], position: Position, number: int) -> Iterator[LogLine]:
    for seat in range(position.seats):
        points = sum(tally.points[seat] for tally in position.pad if tally.round == number)
        yield LogLine(
            _("{name} scores {points} in round {round}", name=context.name(seat), points=points, round=number)
        )


def colour_name(colour: Colour) -> str:
    return sentence(COLOUR_NAMES[colour])


def rounds_scored(colour: Colour) -> list[int]:
    return [number for number in range(1, ROUNDS + 1) if colour in SCORED_IN_ROUND[number]]


def worth(colour: Colour) -> str:
    if colour in POINTS_EACH:
        return _("{points} points a card", points=POINTS_EACH[colour])
    steps = ", ".join(str(colour_points(colour, count)) for count in range(1, PINK_CAP + 1))
    return _("{steps} points for 1 to {cap} cards", steps=steps, cap=PINK_CAP)


def projected(score: int) -> str:
    """The rounds still to come are counted in, so this is more than the game would pay if it ended now."""
    return _("{score} with these cards", score=score)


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


@cached_words
def card_label(card: Card) -> str:
    """What a screen reader calls a card."""
    return _("Card {number}, {colour}", number=card, colour=COLOUR_NAMES[colour_of(card)])


@cached_words
def garden_label(owner: str, row: int, garden: Garden) -> str:
    """What a screen reader calls a garden. It gives the cards from the lowest up."""
    cards = ", ".join(map(str, garden)) or _("empty")
    return _("{name}'s garden {number}: {cards}", name=owner, number=row + 1, cards=cards)


def fit_label(garden: Garden, card: Card, *, helped: bool) -> str:
    """A word for what a card would do to a garden that it fits, with the other card's plan counted in."""
    if not garden:
        return _("empty")
    if not helped or not fits(garden, card):
        return _("fits")
    gap = skipped(garden, card)
    return ngettext("skips {count} number", "skips {count} numbers", gap) if gap else _("no gap")
