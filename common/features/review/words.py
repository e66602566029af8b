"""How the study table words a lead, a move and a player's game."""

from collections.abc import Sequence

from common.core.game import AnyGame, Move
from common.core.phrase import Phrase
from common.features.review.judging import Verdict, percent
from common.i18n import _, sentence


def signed(lead: float, decimals: int = 1) -> str:
    return f"{lead:+.{decimals}f}".replace("-", "−") if round(lead, decimals) else "0"


def prospects(verdict: Verdict, *, best: bool = False) -> str:
    """The expected lead and the chance of winning, after the played move or after the best."""
    lead, chance = (
        (verdict.lead + verdict.loss, verdict.best_chance) if best else (verdict.lead, verdict.chance)
    )
    if chance is None:
        return _("Expected lead {lead}", lead=signed(lead))
    return _("Expected lead {lead} · {chance} to win", lead=signed(lead), chance=percent(chance))


def listed(game: AnyGame, moves: Sequence[Move]) -> Phrase:
    first = game.describe_move(moves[0])
    return Phrase("{first}, {rest}", first=first, rest=listed(game, moves[1:])) if moves[1:] else first


def described(game: AnyGame, moves: Sequence[Move]) -> str:
    return sentence(listed(game, moves))


def finish(lead: int | None) -> str:
    if lead is None:
        return _("The game is not over.")
    if lead > 0:
        return _("Finished {points} ahead.", points=lead)
    return _("Finished {points} behind.", points=-lead) if lead else _("Finished level.")
