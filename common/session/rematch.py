"""What the same players can play next."""

from common import catalog
from common.core.match import Match, same_deal_record
from common.core.phrase import Phrase
from common.core.shuffle import new_seed
from common.session.protocol import Switch


def next_match(
    match: Match, *, same_deal: bool = False, guarded: bool = False, switch: Switch | None = None
) -> Match:
    """The rematch: everyone moves on one seat, so whoever was second starts. A known deal is never rated."""
    players = (*match.players[1:], match.players[0])
    if same_deal:
        return Match(match.game, same_deal_record(match.record(), players))
    game, mode = (catalog.load_game(switch.game), switch.mode) if switch else (match.game, match.mode)
    return Match.new(
        game,
        mode,
        players,
        new_seed(guarded=guarded),
        rated=match.rated,
        hints=match.hints,
        open_hands=match.open_hands,
    )


def switches(seats: int) -> dict[Switch, Phrase]:
    """Every game and mode for so many players, with its name."""
    return {
        Switch(game.id, mode.id): (
            Phrase("{game} · {mode}", game=game.title, mode=mode.title) if game.modes[1:] else game.title
        )
        for game in catalog.games()
        for mode in game.modes
        if seats in mode.seats
    }
