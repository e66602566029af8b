"""Why a turn was costly, as a few points that are each shown on the table."""

from collections.abc import Sequence
from typing import NamedTuple

from common import catalog
from common.bots import think
from common.core.budget import Budget
from common.core.coaching import Fault
from common.core.game import AnyGame, Move, View
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.record import Record
from common.features.review import judging
from common.features.review.judging import NO_FAULT, NOTABLE, Decision, Verdict
from common.features.review.turns import turns_of
from common.features.review.words import listed
from common.session.names import with_names

_LEVEL = "hard"  # who plays on where the record stops
_MOST_CONSEQUENCES = 2
_SLIGHT = 0.5  # a fault of less weight is told only if it is the only one
_UNPUNISHED = Phrase("This time the loss did not show here. It is an average of many games.")
_PLAYED_ON = Phrase("This is one way it could go, with a bot playing on.")
_UNFINISHED = Phrase("The game stopped before the end, so a bot has played the rest.")
_SAME_START = Phrase("Better: the same choice, placed differently")
_SAME_TURN = Phrase("Only the order differs, so nothing was really lost.")


class Point(NamedTuple):
    heading: Phrase
    lines: Sequence[Phrase]
    view: View  # the mover's, so that nothing hidden shows
    marked: Move | None = None  # a move that is about to be made
    ringed: tuple[Move, ...] = ()  # moves whose pieces it speaks of


class WholeTurn(NamedTuple):
    moves: tuple[Move, ...]
    after: View  # the mover's


class Comparison(NamedTuple):
    """A turn as it was played, beside the better one."""

    start: Decision
    played: WholeTurn
    better: WholeTurn
    recorded: int  # how many of the played moves the record had; Crane made the rest
    faults: tuple[Fault, ...]

    @property
    def shortfall(self) -> list[Phrase]:
        if set(self.played.moves) == set(self.better.moves):
            return [_SAME_TURN]
        told = [*self.faults[:1], *(fault for fault in self.faults[1:] if fault.weight >= _SLIGHT)]
        return [fault.words for fault in told] or [NO_FAULT]


def explain(
    record: Record, decision: Decision, verdict: Verdict, reader: int | None = None, tried: bool = False
) -> list[Point]:
    """The decision's whole turn, what came of it, and the better turn. It is called in the worker.

    The record is of a line if the move was only `tried`. The seat of the `reader` is called "your".
    """
    match = catalog.open_match(record)
    game = match.game
    caveats = [_PLAYED_ON] if tried else [] if match.finished else [_UNFINISHED]
    compared = compare(match, decision, verdict.best)
    view, (played, *then), (best, *better_then) = (
        compared.start.view,
        compared.played.moves,
        compared.better.moves,
    )
    made, reason = game.describe_move(played), game.load_advice().reason
    heading = Phrase("Tried: {move}", move=made) if tried else Phrase("Played: {move}", move=made)
    ours = [*_rest_of_turn(game, then, compared.recorded - 1), *compared.shortfall]
    if not compared.faults:
        ours.insert(-1, Phrase("{words}.", words=reason(view, played, then)))
    ours += _costly_placings(match, decision, compared.recorded)
    better = Phrase("Better: {move}", move=game.describe_move(best))
    others = [
        *_rest_of_turn(game, better_then, len(better_then)),
        Phrase("{words}.", words=reason(view, best, better_then)),
    ]
    points = [
        _shown(heading, ours, view, compared.played),
        *_consequences(match, compared, caveats),
        _shown(_SAME_START if best == played else better, others, view, compared.better),
    ]
    return [
        point._replace(
            heading=with_names(point.heading, record.players, reader),
            lines=[with_names(line, record.players, reader) for line in point.lines],
        )
        for point in points
    ]


def compare(match: Match, decision: Decision, instead: Move) -> Comparison:
    """The decision's turn, and the one that goes on with a better move `instead`.

    Where the match stops within the turn, it is played on to the turn's end.
    """
    game, seat = match.game, decision.move.seat
    recorded = len(_turn_of(match, decision))
    _finish_turn(match, decision)
    made = _turn_of(match, decision)
    played = WholeTurn(tuple(each.move for each in made), match.states[made[-1].step + 1].view(seat))
    better = _better_turn(catalog.open_match(match.record()), made, decision.step, instead)
    (move, *then), (best, *better_then) = played.moves, better.moves
    faults = (
        game.load_coaching().faults(made[0].view, move, [best], then, better_then)
        if game.load_coaching
        else []
    )
    return Comparison(made[0], played, better, recorded, judging.weightiest(faults))


def play_on(match: Match) -> None:
    """To the end, on the game's own deal."""
    while not match.finished:
        match.submit(_bot_move(match))


def _costly_placings(match: Match, decision: Decision, recorded: int) -> list[Phrase]:
    """The turn's later moves that lost points of their own, since the better turn may not have them."""
    game, lines = match.game, []
    for each in _turn_of(match, decision)[:recorded]:
        if (
            each.step > decision.step
            and (verdict := judging.judge(game.id, each.view, each.move)).loss >= NOTABLE
        ):
            made, better = map(game.describe_move, (each.move, verdict.best))
            lines.append(Phrase("After that, {better} was better than {move}.", better=better, move=made))
    return lines


def _turn_of(match: Match, decision: Decision) -> tuple[Decision, ...]:
    turns = turns_of(match.game, judging.decisions(match))
    place = decision.step, decision.move.seat
    return next(
        turn.decisions
        for turn in turns
        if any((each.step, each.move.seat) == place for each in turn.decisions)
    )


def _finish_turn(match: Match, decision: Decision) -> None:
    """The seat's own moves are the judge's best, so that they add nothing to the loss."""
    game, seat = match.game, decision.move.seat

    def name(view: View) -> Phrase | None:
        return game.load_coaching().turn_name(view) if game.load_coaching else None

    turn = name(decision.view)
    while match.waiting() and (match.cursor <= decision.step or (turn and name(match.view(seat)) == turn)):
        match.submit(_best_move(match, seat) if seat in match.waiting() else _bot_move(match))


def _better_turn(match: Match, made: Sequence[Decision], step: int, best: Move) -> WholeTurn:
    """As played before that step, and the best moves from there. The others' moves stay."""
    seat, moves = best.seat, [each.move for each in made if each.step < step]
    script = [move for together in match.steps[step : made[-1].step + 1] for move in together]
    match.seek(step)
    for move in script:
        if move.seat == seat:
            moves.append(best if match.cursor == step else _best_move(match, seat))
        match.submit(moves[-1] if move.seat == seat else move)
    return WholeTurn(tuple(moves), match.view(seat))


def _best_move(match: Match, seat: int) -> Move:
    return next(iter(think.opinion(match.game.id, match.view(seat))))


def _bot_move(match: Match) -> Move:
    return think.choose(match.game.id, match.view(match.waiting()[0]), _LEVEL, Budget(effort=1), match.cursor)


def _consequences(match: Match, compared: Comparison, caveats: Sequence[Phrase]) -> list[Point]:
    """Those that bear the loss out. If none does, the weightiest is told, and says so."""
    assert match.game.load_coaching
    play_on(match)
    start, habits = compared.start, [fault.habit for fault in compared.faults]
    course = [state.view(start.move.seat) for state in match.states[start.step :]]
    found = list(
        match.game.load_coaching().consequences(course, compared.played.moves, compared.better.moves, habits)
    )
    points = []
    for each in [each for each in found if each.costly][:_MOST_CONSEQUENCES] or found[:1]:
        notes = caveats if each.costly else [_UNPUNISHED, *caveats]
        points.append(Point(each.heading, [*each.lines, *notes], each.view, ringed=each.ringed))
    return points


def _shown(heading: Phrase, lines: Sequence[Phrase], before: View, turn: WholeTurn) -> Point:
    """One move is pointed out before it is made. Several are shown made."""
    if turn.moves[1:]:
        return Point(heading, lines, turn.after, ringed=turn.moves[1:])
    return Point(heading, lines, before, turn.moves[0])


def _rest_of_turn(game: AnyGame, moves: Sequence[Move], recorded: int) -> list[Phrase]:
    lines = []
    if own := moves[:recorded]:
        lines.append(Phrase("Then {moves}.", moves=listed(game, own)))
    if added := moves[recorded:]:
        lines.append(Phrase("Crane finishes the turn: {moves}.", moves=listed(game, added)))
    return lines
