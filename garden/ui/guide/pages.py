"""Spring Garden's rules pages, and the cards that introduce its other ways to play."""

from collections.abc import Sequence

from common.core.phrase import Phrase
from common.core.players import PARTNERS
from common.plugin.guide import Guide, Introduction, Page
from common.session.names import short
from garden import wording
from garden.ui.guide import pictures

_TEAMS, _TOURNAMENT, _SOLO = Phrase("Two against two"), Phrase("Tournament"), Phrase("Playing alone")

_PAGES = (
    Page(
        Phrase("Birds and flowers"),
        pictures.tiles,
        (
            Phrase(
                "One to four players build a garden together in about half an hour, "
                "and each looks at it from their own tower."
            ),
            Phrase(
                "There is a board, a bag, three score markers, 4 koi and 32 garden tiles: "
                "two of each bird in each ring of flowers."
            ),
            Phrase("Birds score as you place them. Flowers score when the garden is full."),
        ),
    ),
    Page(
        Phrase("Getting ready"),
        pictures.set_up,
        (
            Phrase(
                "Each side has a tower: with two players, pink and blue. The board begins with one random "
                "garden tile for each player, beside the pond in the middle."
            ),
            Phrase(
                "The koi then join the rest in the bag, and everyone draws two tiles and keeps them hidden."
            ),
            Phrase("The pond stays empty all game. It is not a tile, and not a koi."),
            Phrase("Whoever starts has the pink tower, and turns go clockwise."),
        ),
        (Phrase("in a rematch, everyone moves along one seat."),),
    ),
    Page(
        Phrase("Turns and flocks"),
        pictures.flock,
        (
            wording.PLACING,
            wording.FLOCKS,
            Phrase("In the picture, the top tanager does not touch the new tile, so it is not in the flock."),
        ),
    ),
    Page(
        Phrase("Flower lines"),
        pictures.line,
        (
            Phrase(
                "Seven lines lead straight away from your tower. The middle one carries on across the pond."
            ),
            Phrase(
                "Each line scores only for the flower that it has most of. Those flowers may lie apart, "
                "and it does not matter who placed them."
            ),
            Phrase("Every tile is in a rival's line too. Turn the board to see what it would give them."),
        ),
    ),
    Page(
        Phrase("The koi"),
        pictures.koi,
        (
            Phrase(
                "As you place a koi, it stands for any one bird and scores that flock. "
                "After that turn it joins no flock."
            ),
            Phrase(
                "In the final count it stands for the best flower of its line. Each tower decides for "
                "itself, so one koi can be your tulip and a rival's bluebell."
            ),
        ),
    ),
    Page(
        Phrase("The final count"),
        pictures.final_count,
        (
            Phrase(
                "The game ends when every place is filled. Beginning with the last player, each side "
                "adds its seven lines to its flock points."
            ),
            Phrase("The track holds 50 points: a marker that goes all the way round starts another lap."),
            Phrase("The highest total wins. Of two equal totals, the one that played later wins."),
        ),
    ),
    Page(
        _TEAMS,
        pictures.teams,
        (
            wording.TEAMS,
            wording.TEAM_SCORE,
        ),
        (Phrase("if the teams tie, blue wins."),),
    ),
    Page(
        _TOURNAMENT,
        pictures.tournament,
        (wording.OPEN_KOI,),
        (
            Phrase(
                "a koi takes up one of the two places in your hand. Any place left is filled from the bag."
            ),
        ),
    ),
    Page(
        _SOLO,
        pictures.solo,
        (
            Phrase("The board begins with three different flowers."),
            wording.SOLO_PLACING,
        ),
        (
            Phrase("a starting tile that repeats a flower is shown, and left out of the game."),
            Phrase("you have all four koi and one garden tile, and draw only after placing that tile."),
            Phrase("after a koi, the next garden tile must touch that koi."),
        ),
    ),
    Page(
        Phrase("Winning alone"),
        pictures.solo_count,
        (
            wording.DEAD_END,
            wording.SOLO_RIVAL,
            Phrase("Flocks score for you on easy, for nobody on normal, and for the rival on hard."),
        ),
    ),
)


def _team_words(names: Sequence[str]) -> Phrase:
    one, other = (PARTNERS.join(short(name) for name in names[first::2]) for first in (0, 1))
    return Phrase(
        "{one} play against {other}. Each team shares a tower and one score.\n\n"
        "Build on your partner's lines. Unless hands are open, do not show or tell them your tiles.",
        one=one,
        other=other,
    )


GUIDE = Guide(
    _PAGES,
    gestures=Phrase(
        "Drag a tile to its place, or click the tile and then the place. "
        "To turn the board, click a tower or drag the rim. Click the near tower to step on to it."
    ),
    credit=Phrase(
        "Spring Garden is the Korean edition of Seikatsu, a game designed by Matt Loomis and Isaac Shalev."
    ),
    keys=(
        ("R Shift+R", Phrase("Turn the board either way")),
        ("V", Phrase("Step on to the tower, or look from above")),
        ("1 2 3", Phrase("Look from pink, blue or green")),
        ("B", Phrase("Choose the bird for a koi")),
    ),
    introductions=(
        Introduction(
            "solo",
            lambda mode, seats: seats == 1,
            _SOLO,
            Phrase(
                "Your rival never moves, but scores both blue's lines and green's. Beat that with pink's."
                "\n\nEach garden tile has to touch the one you placed last. Your four koi may go beside "
                "any garden tile, and each starts a new path."
            ),
            pictures.solo,
        ),
        Introduction(
            "teams",
            lambda mode, seats: seats == 4,
            _TEAMS,
            _team_words,
            pictures.teams,
        ),
        Introduction(
            "tournament",
            lambda mode, seats: mode == "tournament",
            _TOURNAMENT,
            Phrase(
                "The koi are not in the bag. They start face up in the players' hands, for all to see.\n\n"
                "A koi takes up one of your two places, so saving it for later leaves you less choice."
            ),
            pictures.tournament,
        ),
    ),
)
