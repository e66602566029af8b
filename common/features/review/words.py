"""How the study table words a lead, a move and a player's game."""

from collections.abc import Iterable

from common.core.game import AnyGame, Move
from common.features.review.judging import Verdict, percent
from common.i18n import _, say, sentence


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


def described(game: AnyGame, moves: Iterable[Move]) -> str:
    first, *rest = map(game.describe_move, moves)
    return ", ".join([sentence(first), *map(say, rest)])


def finish(lead: int | None) -> str:
    if lead is None:
        return _("The game is not over.")
    if lead > 0:
        return _("Finished {points} ahead.", points=lead)
    return _("Finished {points} behind.", points=-lead) if lead else _("Finished level.")
