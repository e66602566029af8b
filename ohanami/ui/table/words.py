"""What the table says: the prompt, the log, and the tips that explain a card or a colour."""

from common.i18n import _, cached_words, say
from common.profile.names import shown_name
from common.session.names import short
from common.table.controller import LogLine
from common.table.situation import TableContext
from ohanami import wording
from ohanami.pieces import COLOUR_NAMES, Card, colour_of
from ohanami.rules import Move, Position
from ohanami.ui.table.cues import Counting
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
        return wording.whose_turn(context.name(position.placer)), _placing_advice(hand)
    if view.hand_size == 2:
        return say(wording.LAST_TWO), say(wording.NO_CHOICE)
    if hand.picking and view.seat is not None:
        return _("{name}: pick two cards", name=context.name(view.seat)), _picking_advice(hand)
    waiting = still_picking(hand.now)
    names = (short(shown_name(context.players[seat]), min(16, 28 // len(waiting))) for seat in waiting)
    everyone = len(waiting) == position.seats
    title = _("Time to pick") if everyone else wording.who_is_picking(names)
    if context.pending:
        return title, _("You can change your pick until the last player has picked.")
    return title, _("Everyone picks two cards in secret.")


def _picking_advice(hand: Hand) -> str:
    if hand.now.selection.carried:
        return _("Drop it on a lit garden, or in the discard box.")
    if hand.ready and hand.held:
        return _("Confirm, or first choose a place for {card}.", card=hand.held)
    if hand.ready:
        return _("Confirm your pick. Nobody sees it until everyone has picked.")
    if hand.held:
        return _("Pick one more, or first choose a place for {card}.", card=hand.held)
    if hand.chosen:
        return _("Now one more card.")
    return _("Choose two cards, or drag them straight to your gardens.")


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
        return _("Drag each card to a garden or the discard box, or choose it and then the place.")
    return _("Meanwhile, you can plan where your own cards will go.")


def log(context: TableContext[Move], position: Position) -> list[LogLine]:
    return [LogLine(*line) for line in wording.log(position, context.name)]


def projected(score: int) -> str:
    """The rounds still to come are counted in, so this is more than the game would pay if it ended now."""
    return _("{score} with these cards", score=score)


@cached_words
def card_label(card: Card) -> str:
    """What a screen reader calls a card."""
    return f"{card} {say(COLOUR_NAMES[colour_of(card)])}"
