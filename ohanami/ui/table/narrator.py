"""What Ohanami's table says to a screen reader."""

from collections.abc import Iterable, Iterator, Sequence

from common.i18n import _, say
from common.table import shading
from common.table.narrator import Narrator, last_moves
from common.table.situation import TableContext
from common.ui.controls import Key
from ohanami import scoring_help, wording
from ohanami.notation import describe_move
from ohanami.pieces import COLOUR_NAMES, COLOURS, Card, colour_of
from ohanami.rules import ROUNDS, TURNS, Move, Pick, Place, Position, View, direction, fits
from ohanami.scoring import Tally, count_colours
from ohanami.ui.table import advice, cues, notes, passing, words
from ohanami.ui.table.hand import Hand, Now
from ohanami.ui.table.plans import Plans, Row, planned_garden
from ohanami.ui.table.targets import (
    CardKey,
    CountsKey,
    Destination,
    DiscardKey,
    GardenKey,
    NameplateKey,
    Preference,
)


class TableNarrator(Narrator[View, Move, Card, Destination, Plans]):
    def describe(self, now: Now, key: Key) -> str:
        hand = Hand(now)
        match key:
            case CardKey(card):
                return ", ".join(_card(hand, card))
            case GardenKey(seat, row):
                return ". ".join(_garden(hand, seat, row))
            case DiscardKey():
                return ", ".join([_("Discard"), *_advice(hand, None)])
            case NameplateKey(seat):
                return _score(now, seat)
            case CountsKey(seat):
                return f"{now.context.name(seat)}: {_counts(now.view.position, seat)}"
        return ""

    def moves(self, before: View, now: Now) -> Iterator[str]:
        """Another's two cards are told together, once both are placed."""
        position = now.view.position
        for move in cues.history(position)[len(cues.history(before.position)) :]:
            if isinstance(move, Pick):
                continue
            turn = next(turn for turn in position.turns if move in turn.places)
            places = [place for place in turn.places if place.seat == move.seat]
            if move.seat in now.context.local:
                yield say(describe_move(move))
            elif places[1:] == [move]:
                yield wording.placed(now.context.name(move.seat), places)

    def plans(self, before: Now, now: Now) -> Iterator[str]:
        old, new = Hand(before), Hand(now)
        for card in old.chosen:
            if card not in new.chosen:
                yield _("{card} put back", card=card)
        for card in new.cards:
            if card in new.rows and (card, new.rows[card]) not in old.rows.items():
                yield _("Planned: {move}", move=describe_move(Place(0, card, new.rows[card])))
            elif card in new.chosen and card not in old.chosen:
                yield _("{card} picked", card=card)

    def cue(self, view: View, context: TableContext[Move], subject: object) -> Iterator[str]:
        position = view.position
        match subject:
            case cues.Passing():
                yield _progress(position)
            case cues.Standings(number):
                yield _("After round {round}", round=number) + ":"
                yield _by_seat(context, position.scores)
            case cues.Blossoming(phase="opening", tally=tally, seat=seat, unwritten=unwritten) if tally:
                if (tally, seat) not in unwritten:
                    yield f"{wording.colour_name(tally.colour)}: {context.name(seat)} +{tally.points[seat]}"
            case cues.Blossoming() | cues.Closing():
                pass
            case cues.Counting(number, tally=None):
                yield _("Scoring round {round}", round=number)
            case cues.Counting(tally=tally, unwritten=unwritten) if tally and (tally, 0) not in unwritten:
                yield _tally(context, tally)

    def panel(self, now: Now, switch: str) -> Iterator[str]:
        if switch != notes.open_sheet(now) or now.awaits(cues.Counting):
            return
        if switch == Preference.NUMBERS:
            yield from _still_out(Hand(now))
            return
        for tally in now.view.position.pad:
            yield _("After round {round}", round=tally.round) + f", {_tally(now.context, tally)}"
        yield from map(wording.colour_tip, COLOURS)

    def read(self, now: Now, key: str) -> Iterable[str] | None:
        hand, seats = Hand(now), range(now.view.position.seats)
        readings = {
            "i": _hand(hand),
            "g": _gardens(hand, [hand.seat] if hand.seat is not None else seats),
            "o": _gardens(hand, [seat for seat in seats if seat != hand.seat]),
            **{str(seat + 1): _seat(hand, seat) for seat in seats},
            "t": _scores(now),
            "m": last_moves(_last_turn(now)),
            "k": _keys(),
        }
        return readings.get(key)


def _card(hand: Hand, card: Card) -> Iterator[str]:
    context = hand.now.context
    yield words.card_label(card)
    if card in hand.chosen:
        yield _("picked")
    if card in hand.rows:
        yield _("Planned: {move}", move=describe_move(Place(0, card, hand.rows[card])))
    elif card in hand.cards and not any(fits(garden, card) for garden in hand.gardens):
        yield _("fits no garden")
    elif card in hand.cards and context.scoring_help and (fit := wording.closest_fit(hand.gardens, card)):
        yield fit
    if card in advice.suggested_cards(context):
        yield _("suggested") if context.advised else _("played")
    if (loss := advice.card_losses(context, hand.chosen).get(card)) is not None:
        yield shading.spoken(loss)


def _garden(hand: Hand, seat: int, row: int) -> Iterator[str]:
    now, card = hand.now, hand.held if seat == hand.seat else None
    garden = now.view.position.gardens[seat][row]
    name = _("Garden {number}", number=row + 1)
    spread = now.selection.plan.spread == GardenKey(seat, row)
    cards = ", ".join(map(words.card_label, garden)) if spread else wording.ends(garden)
    yield f"{name}: {cards}" if seat == hand.seat else f"{now.context.name(seat)}, {name}: {cards}"
    if card and garden:
        planned = planned_garden(garden, row, {other: at for other, at in hand.rows.items() if other != card})
        fit = wording.fit_label(planned, card, helped=now.context.scoring_help)
        yield f"{card}: {fit if fits(garden, card) else _('does not fit')}"
    yield from _advice(hand, row) if card else ()


def _advice(hand: Hand, row: Row) -> Iterator[str]:
    move = hand.now.context.suggestion
    if isinstance(move, Place) and (move.card, move.row) == (hand.held, row):
        yield _("suggested")
    if (loss := advice.place_losses(hand).get(row)) is not None:
        yield shading.spoken(loss)


def _gardens(hand: Hand, seats: Iterable[int]) -> Iterator[str]:
    for seat in seats:
        ends = "; ".join(map(wording.ends, hand.now.view.position.gardens[seat]))
        yield f"{hand.now.context.name(seat)}: {ends}"


def _seat(hand: Hand, seat: int) -> Iterator[str]:
    """All that lies at one seat. Its hand is read only where hands lie face up."""
    now = hand.now
    yield from _gardens(hand, [seat])
    yield _counts(now.view.position, seat)
    if cards := now.view.position.unplaced(seat):
        yield _("To place: {cards}", cards=_cards(cards))
    if (now.context.open_hands or now.context.open_state) and (held := now.view.hands[seat]):
        yield _("In the hand: {cards}", cards=_cards(held))


def _hand(hand: Hand) -> Iterator[str]:
    yield _cards(hand.cards) or _("No hand is showing")
    if hand.chosen:
        yield _("{card} picked", card=", ".join(map(str, hand.chosen)))


def _cards(cards: Iterable[Card]) -> str:
    return ", ".join(map(words.card_label, cards))


def _counts(position: Position, seat: int) -> str:
    counts = count_colours(position.gardens[seat])
    return ", ".join(f"{say(COLOUR_NAMES[colour])} {count}" for colour, count in counts.items())


def _by_seat(context: TableContext[Move], points: Sequence[int], sign: str = "") -> str:
    return ", ".join(f"{context.name(seat)} {sign}{figure}" for seat, figure in enumerate(points))


def _tally(context: TableContext[Move], tally: Tally) -> str:
    return f"{wording.colour_name(tally.colour)}: {_by_seat(context, tally.points, '+')}"


def _still_out(hand: Hand) -> Iterator[str]:
    """The long lists come last, since any key cuts them short."""
    out = sorted(scoring_help.still_out(hand.now.view.position))
    for number, garden in enumerate(hand.gardens, 1):
        if garden:
            above, below = scoring_help.room_left(garden, out)
            fitting = f"{_('Cards that fit above')} {above}, {_('Cards that fit below')} {below}"
            yield f"{_('Garden {number}', number=number)}: {fitting}"
    for colour in COLOURS:
        cards = ", ".join(str(card) for card in out if colour_of(card) == colour)
        yield f"{wording.colour_name(colour)}: {cards}" if cards else ""


def _progress(position: Position) -> str:
    turn = _("Turn {turn} of {turns}", turn=position.turn, turns=TURNS)
    return f"{_('Round {round} of {rounds}', round=position.round, rounds=ROUNDS)}, {turn}"


def _scores(now: Now) -> Iterator[str]:
    position, seat = now.view.position, now.view.seat
    yield from (_score(now, each) for each in range(position.seats))
    if not position.over:
        yield _progress(position)
    if seat is not None and position.seats > 2 and position.turn < TURNS:
        receiver = now.context.name((seat + direction(position.round)) % position.seats)
        yield f"{passing.way(position.round)}, {_('to {name}', name=receiver)}"


def _score(now: Now, seat: int) -> str:
    position, name, count = now.view.position, now.context.name(seat), now.next_cue(cues.Counting)
    if isinstance(count, cues.Blossoming) and count.phase != "won":
        return _("{name}: still being counted", name=name)
    score = f"{name}: {cues.total(count, position.pad, seat)}"
    if position.over or not now.context.scoring_help:
        return score
    return f"{score}, {words.projected(scoring_help.projected(position.pad, seat, position.gardens[seat]))}"


def _last_turn(now: Now) -> Iterator[str]:
    """The latest turn in which anybody has placed a card, seat by seat."""
    places = next((turn.places for turn in reversed(now.view.position.turns) if turn.places), ())
    for seat in dict.fromkeys(place.seat for place in places):
        yield wording.placed(now.context.name(seat), (place for place in places if place.seat == seat))


def _keys() -> Iterator[str]:
    yield _(
        "Enter picks a card, and puts it down. Arrows walk the cards and the gardens, and Enter on a garden "
        "reads all its cards. I reads your hand, G your gardens' ends, O the others', and 1 to 4 one seat. "
        "T reads the scores, M the last moves, and F3 what to do."
    )
