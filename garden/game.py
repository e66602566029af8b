"""Spring Garden's manifest. Its loaders keep pygame and NumPy out until they are needed."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from common.core.game import Advice, Bot, DailySetup, Json, Sheet
from common.core.phrase import Phrase
from common.plugin.manifest import Manifest
from garden import notation
from garden.ladder import LADDER
from garden.modes import MODES
from garden.reconstruct import reconstruct
from garden.rules import Move, State, View

if TYPE_CHECKING:
    from common.core.coaching import Coaching
    from common.plugin.guide import Guide
    from common.plugin.lesson import Lesson
    from common.plugin.phone import Phone
    from common.plugin.puzzles import Endings, MiddleGames
    from common.plugin.scorepad import ScorePadPart
    from common.table.controller import Controller


def _bot() -> Bot[View, Move]:
    from garden import bot

    return bot


def _advice() -> Advice[View, Move]:
    from garden import advice

    return advice


def _coaching() -> Coaching[View, Move]:
    from garden import coaching

    return coaching


def _controller() -> Controller[View, Move, Any, Any, Any]:
    from garden.ui.table.controller import TableController

    return TableController()


def _lesson() -> Lesson:
    from garden.ui.guide.lesson import LESSON

    return LESSON


def _guide() -> Guide:
    from garden.ui.guide.pages import GUIDE

    return GUIDE


def _score_entries(mode: str, seats: int, entries: Json) -> Sheet:
    from garden.ui.scorepad.entries import CopiedBoard

    board = CopiedBoard.read(mode, seats, entries)
    return replace(board.sheet(), has_blanks=bool(board.omissions([""] * seats)))


def _score_pad() -> ScorePadPart:
    from garden.ui.scorepad import setup

    return setup


def _phone() -> Phone[View, Move]:
    from garden.phone import PHONE

    return PHONE


def _endings() -> Endings[State, Move]:
    from garden import puzzles

    return puzzles


def _middle_games() -> MiddleGames[View, Move]:
    from garden.puzzles import middle

    return middle


GAME = Manifest[State, View, Move](
    id="garden",
    title=Phrase("Spring Garden"),
    blurb=Phrase("Gather birds into flocks, and line up flowers as your tower sees them."),
    modes=MODES,
    victory=lambda name: Phrase("The garden belongs to {name}", name=name),
    pieces=Phrase("tiles"),
    cover="garden/cover",
    horizon="garden/horizon",
    landmarks=("garden/tower-blue", "garden/tower-pink", "garden/tower-green"),
    colours=("#a83a60", "#2f5c96", "#336b41"),
    has_finest_view=True,
    picture_width=590,
    ladder=LADDER,
    daily=DailySetup(
        "solo-easy",
        opponents=(),
        lower_marks=("dove", "normal"),
        plants=tuple(
            tuple(f"garden/plant-{flower}-{growth}" for growth in ("bud", "open", "bloom"))
            for flower in ("tulip", "bluebell", "plumeria", "primrose")
        ),
    ),
    view_type=View,
    deal=notation.deal,
    start=notation.start,
    read_move=notation.read_move,
    write_move=notation.write_move,
    describe_move=notation.describe_move,
    reconstruct=reconstruct,
    load_bot=_bot,
    load_advice=_advice,
    load_coaching=_coaching,
    load_controller=_controller,
    load_lesson=_lesson,
    load_guide=_guide,
    score_entries=_score_entries,
    load_score_pad=_score_pad,
    load_phone=_phone,
    load_endings=_endings,
    load_middle_games=_middle_games,
)
