"""The rules and the sentences about a game that the window and the phones both show."""

from collections.abc import Callable, Sequence

from common.core.phrase import Phrase
from common.i18n import _, cached_words, say
from garden.board import CELLS
from garden.pieces import BIRD_NAMES, FLOWER_NAMES, KOI, tile_name
from garden.preview import Preview
from garden.rules import Move, Placement, Position, View
from garden.scoring import LineScore

PLACING = Phrase("On your turn, put one of your tiles on a free place next to any tile. Then draw a new one.")
FLOCKS = Phrase(
    "If your bird touches others of its kind, they form a flock. Score 1 for each of them, "
    "and 1 for your own. A bird by itself scores nothing."
)
TEAMS = Phrase("Four players make two teams. Seats 1 and 3 share the pink tower, and seats 2 and 4 the blue.")
TEAM_SCORE = Phrase("A team has one score, but partners keep their tiles secret from each other too.")
OPEN_KOI = Phrase(
    "Nobody draws a lucky koi: all four are shared out at the start, as in the picture. "
    "Everyone can see them until they are played."
)
SOLO_PLACING = Phrase(
    "Each garden tile must touch the tile you placed just before, or at first any starting "
    "tile. A koi may go beside any garden tile."
)
DEAD_END = Phrase(
    "The game ends when you can place neither your tile nor a koi, even if places are left. "
    "An empty line scores 0."
)
SOLO_RIVAL = Phrase("You score pink's lines, and your rival scores blue's and green's together. A tie loses.")
SOLO_ADVICE = Phrase("Place your tile beside the last one, or a koi beside any garden tile.")
STUCK = Phrase("This tile has nowhere to go. Take the other.")


def flock_rule(position: Position) -> Phrase:
    """Whom flocks score for in this mode."""
    return {
        0: Phrase("At once: 1 point for each bird in a flock."),
        1: Phrase("Avoid flocks: each bird scores 1 for the rival."),
        None: Phrase("Flocks score nothing in this mode."),
    }[position.flock_side(0)]


def flock_words(position: Position, flock: int) -> str:
    """A flock's points. A solo player's may go to the rival, or to nobody."""
    side = position.flock_side(0)
    if not flock or side is None:
        return ""
    return _("Rival +{points}", points=flock) if side else f"+{flock}"


def whose_turn(name: str) -> str:
    return _("{name}'s turn", name=name)


def ending(position: Position) -> str:
    """Why the game is over. A solo game can end with places left."""
    full = all(position.board[cell] for cell in CELLS)
    return _("The garden is complete") if full else _("No more tiles can be placed")


def left_out(view: View) -> list[str]:
    return [_("Left out at the start: {tile}", tile=tile_name(tile)) for tile in view.discards]


def describe_tile(move: Move) -> Phrase:
    """A move without its cell, for a board that shows no names."""
    return Phrase("koi as {bird}", bird=BIRD_NAMES[move.bird]) if move.bird else tile_name(move.tile)


def log_line(name: str, placed: Placement, describe: Callable[[Move], Phrase]) -> str:
    flock = " · " + _("flock of {count}", count=placed.flock) if placed.flock else ""
    return f"{name}: {say(describe(placed.move))}{flock}"


@cached_words
def line_words(score: LineScore) -> str:
    if not score.counted:
        return _("No flowers: 0")
    flower = say(FLOWER_NAMES[score.flower] if score.flower else tile_name(KOI))
    return _(
        "{flower} × {count}: +{points}",
        flower=flower.capitalize(),
        count=len(score.counted),
        points=score.points,
    )


def gains(position: Position, aim: Preview, side_names: Sequence[str]) -> str:
    """What a move would score at once and add to each side's lines, without the noughts."""
    flock = flock_words(position, aim.flock)
    parts = [_("flock {points}", points=flock)] if flock else []
    for side, name in enumerate(side_names):
        if gain := sum(aim.lines[tower].gain for tower in position.towers_of(side)):
            own = side == position.side_of(aim.move.seat)
            parts.append(_("your line +{gain}", gain=gain) if own else f"{name} +{gain}")
    return ", ".join(parts) or _("no gain")
