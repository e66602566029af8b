"""What to call a side or a few players, and how to cut a name short."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from common.core.game import AnyGame, Sheet, View, match_sheet
from common.core.ladder import Ladder
from common.core.match import Match
from common.core.mentions import name_width, named
from common.core.phrase import Phrase
from common.core.players import BOT_NAMES, PARTNERS, RIVAL
from common.core.record import Player
from common.i18n import _, say
from common.profile.names import Named, shown_name


@dataclass(frozen=True)
class Names:
    """Short names for a `Phrase`. Like its other words, they take the language in which it is shown."""

    players: Sequence[Named]
    width: int = 16
    between: str = ", "

    def __str__(self) -> str:
        return self.between.join(short(shown_name(player), self.width) for player in self.players)


def with_names(phrase: Phrase, players: Sequence[Named], reader: int | None = None) -> Phrase:
    """A reason or a fault as it is shown. Only the seat of the `reader` is called "your"."""
    return named(
        phrase, lambda seats: Names([players[seat] for seat in seats], name_width(seats), PARTNERS), reader
    )


def with_stored_names(phrase: Phrase, players: Sequence[Named]) -> Phrase:
    """As `with_names`, for a command, which prints each name as the record has it."""
    return named(phrase, lambda seats: PARTNERS.join(short(players[seat].name) for seat in seats))


def side_names(
    view: View, players: Sequence[Player], call: Callable[[Player], str] = shown_name
) -> list[str]:
    """A player's name, a team's two, or the rival that a solo player faces."""
    return [PARTNERS.join(call(players[seat]) for seat in seats) or say(RIVAL) for seats in view.sides]


def verdict(game: AnyGame, sheet: Sheet, names: Sequence[str]) -> str:
    winners = ", ".join(short(names[side], 26 // len(sheet.winners)) for side in sheet.winners)
    if len(sheet.winners) > 1:
        return _("{names} share the win", names=winners)
    return say(game.victory(winners))


def shown_sheet(match: Match) -> Sheet:
    """The match's score sheet, naming whoever resigned in the reader's language."""
    names = Names([match.players[seat] for seat in match.resigned])
    return match_sheet(match.view(None), match.resigned, names, match.winners(), over=match.over)


def bot_note(ladder: Ladder, level: str) -> str:
    """That a player is a bot, and how strong: its place on the game's ladder, if it has one."""
    levels = [rung.level for rung in ladder]
    if level not in levels:
        return _("Bot")
    return _("Bot, rung {number} of {count}", number=levels.index(level) + 1, count=len(levels))


def team_note(game: AnyGame, mode: str, seats: int, seat: int) -> str:
    """Whom a seat will play with, in a game of teams."""
    partners = ", ".join(str(other + 1) for other in game.partners(mode, seats, seat))
    return partners and _("with seat {number}", number=partners)


def short(name: str, width: int = 16) -> str:
    """A name cut to fit in a sentence. A Hangul syllable counts as two letters.

    >>> short("Bartholomew Featherstone 2")
    'Bartholomew F… 2'
    """
    if _letters(name) <= width:
        return name
    number = name[-2:] if re.search(r" \d$", name) else ""  # it tells two of one name apart
    while name and _letters(name + number) > width - bool(number):
        name = name[:-1].rstrip()
    return f"{name}…{number}"


def _letters(text: str) -> int:
    return sum(1 + (ord(char) > 0x10FF) for char in text)


def default_name(seat: int, bot: str | None) -> str:
    """The name to store for a player who is given none."""
    return say(BOT_NAMES.get(bot or "") or Phrase("Player {number}", number=seat + 1))
