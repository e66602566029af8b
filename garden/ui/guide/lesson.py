"""Spring Garden in five minutes."""

import assets
from common.core.phrase import Phrase
from common.plugin.lesson import LEARNER, Lesson, Look, Play, Rings, Step, Watch
from garden.board import LINE_OF, LINES, Tower
from garden.pieces import FLOWER_NAMES, KOI
from garden.preview import preview
from garden.rules import Move, View
from garden.scoring import LINE_POINTS, LineScore, flockmates, score_lines
from garden.ui.table.targets import CellKey, LineKey, PlayerKey, TowerKey

_AIM, _PLACING = Phrase("The aim"), Phrase("Placing a tile")
_FLOCKS, _LINES = Phrase("Flocks"), Phrase("Flower lines")
_RIVAL, _KOI, _END = Phrase("Your rival's lines"), Phrase("The koi"), Phrase("The final count")

_MIDDLE_LINE = 3
_TULIP_LINE = 2  # where the model game has three tulips after `_MIDDLE` moves
_MIDDLE, _KOI_IN_HAND, _LAST_TURN = 14, 20, 32


def _makes_flock(view: View, move: Move) -> bool:
    return preview(view.position, move).flock > 0


def _makes_red_flock(view: View, move: Move) -> bool:
    return move.flock_bird == "tanager" and _makes_flock(view, move)


def _adds_fourth_tulip(view: View, move: Move) -> bool:
    change = preview(view.position, move).lines["pink"]
    return change.line == _TULIP_LINE and change.gain > 0


def _koi_makes_flock(view: View, move: Move) -> bool:
    return move.tile == KOI and _makes_flock(view, move)


def _line(tower: Tower, line: int) -> tuple[CellKey | LineKey, ...]:
    """One ring round a line and its label."""
    return (*map(CellKey, LINES[tower][line]), LineKey(line))


def _flock_rings(view: View) -> Rings:
    move = view.position.log[-1].move
    cells = (move.cell, *flockmates(view.position.board, move.cell, move.flock_bird))
    return (*((CellKey(cell),) for cell in cells), (PlayerKey(LEARNER),))


def _koi_rings(view: View) -> Rings:
    return (_line("pink", LINE_OF["pink"][view.position.log[-1].move.cell]),)


def _rivals_best(view: View) -> tuple[int, LineScore]:
    return max(enumerate(score_lines(view.position.board, "blue")), key=lambda line: line[1].points)


def _rivals_rings(view: View) -> Rings:
    return _line("blue", _rivals_best(view)[0]), (TowerKey("blue"),)


def _flock_scored(view: View) -> Phrase:
    return Phrase(
        "A flock of {count} scores {count} points at once: 1 for your tile, and 1 for each of the same "
        "bird that it touches.",
        count=view.position.log[-1].flock,
    )


def _tulips_scored(view: View) -> Phrase:
    score = score_lines(view.position.board, "pink")[_TULIP_LINE]
    return Phrase(
        "{count} tulips will score {points}, even though they do not all touch. "
        "One to six matching flowers score {series}.",
        count=len(score.counted),
        points=score.points,
        series=", ".join(map(str, LINE_POINTS[1:])),
    )


def _rivals_line(view: View) -> Phrase:
    _line, score = _rivals_best(view)
    assert score.flower
    return Phrase(
        "The same tiles make other lines from here: this {flower} line is worth {points} to your rival. "
        "A good tile helps your lines and not theirs.",
        flower=FLOWER_NAMES[score.flower],
        points=score.points,
    )


def _result(view: View) -> Phrase:
    flocks, (own, rival) = view.position.flocks[0], view.sheet().scores
    return Phrase(
        "You have {flocks} for flocks and {lines} for lines: {own} against {rival}. The most points win, "
        "and flowers bring most of them.",
        flocks=flocks,
        lines=own - flocks,
        own=own,
        rival=rival,
    )


LESSON = Lesson(
    assets.ROOT / "lessons" / "garden.json",
    (
        Step(
            _AIM,
            Phrase(
                "You and a rival take turns to fill this garden, scoring for birds and flowers. "
                "You are pink, and this is your tower."
            ),
            viewpoint="pink",
            rings=((PlayerKey(LEARNER),), (TowerKey("pink"),)),
        ),
        Step(
            _PLACING,
            Phrase("Click one of your two tiles, then any lit place beside a tile on the board."),
            Play(),
        ),
        Step(
            _PLACING,
            Phrase("That was a whole turn: you place a tile and draw another. Now your rival does the same."),
            Watch(),
        ),
        Step(
            _FLOCKS,
            Phrase(
                "Every tile shows a bird in a ring of flowers. Put your red bird, the tanager, beside "
                "another to make a flock."
            ),
            Play(
                _makes_red_flock,
                Phrase("That is allowed in a real game. For now, follow the arrow to make a flock."),
            ),
        ),
        Step(_FLOCKS, _flock_scored, rings=_flock_rings),
        Step(
            _LINES,
            Phrase(
                "A few turns later: your tower sees seven lines like this, side by side. At the end "
                "each scores for its commonest flower, as its label shows."
            ),
            skip_to=_MIDDLE,
            viewpoint="pink",
            rings=(_line("pink", _MIDDLE_LINE), (TowerKey("pink"),)),
        ),
        Step(
            _LINES,
            Phrase(
                "This line has three orange tulips. Add your tulip tile to it. Before you let go, the labels "
                "show what each tower's line will gain at the end."
            ),
            Play(
                _adds_fourth_tulip,
                Phrase("Not this time. Put the tile with orange tulips in the ringed line."),
            ),
            viewpoint="pink",
            rings=(_line("pink", _TULIP_LINE),),
        ),
        Step(_LINES, _tulips_scored, viewpoint="pink", rings=(_line("pink", _TULIP_LINE),)),
        Step(
            _RIVAL,
            Phrase("Your rival sees the garden from the blue tower. Click that tower to turn the board."),
            Look("blue", TowerKey("blue")),
            viewpoint="pink",
            rings=((TowerKey("blue"),),),
        ),
        Step(_RIVAL, _rivals_line, viewpoint="blue", rings=_rivals_rings),
        Step(
            _KOI,
            Phrase(
                "Later, back at your tower, you have drawn a koi. As you place it, it counts as any bird: "
                "use it to make a flock."
            ),
            Play(_koi_makes_flock, Phrase("Try the koi, the tile with the fish, beside any bird.")),
            skip_to=_KOI_IN_HAND,
            viewpoint="pink",
        ),
        Step(
            _KOI,
            Phrase(
                "From now on the koi is no bird, but it counts as the commonest flower in its line. "
                "It does so in your rival's line too."
            ),
            viewpoint="pink",
            rings=_koi_rings,
        ),
        Step(
            _END,
            Phrase("Much later: the game ends when the garden is full. Place your last tile."),
            Play(),
            skip_to=_LAST_TURN,
            viewpoint="pink",
        ),
        Step(
            _END,
            Phrase("Now step on to each tower, your rival's first, and watch its lines add to the flocks."),
            Watch(),
        ),
        Step(_END, _result, rings=((PlayerKey(0), PlayerKey(1)),)),
    ),
    Phrase(
        "Birds score at once, in flocks. Flowers score at the end, in the lines from your tower. "
        "A koi is both: any bird at once, and a flower at the end."
    ),
)
