"""Ohanami's manifest. Its loaders keep pygame and NumPy out until they are needed."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from common.core.game import Advice, Bot, DailySetup, Json, Mode, Sheet
from common.core.phrase import Phrase
from common.plugin.manifest import Manifest
from ohanami import notation
from ohanami.ladder import LADDER
from ohanami.reconstruct import reconstruct
from ohanami.rules import Move, State, View

if TYPE_CHECKING:
    from common.core.coaching import Coaching
    from common.plugin.guide import Guide
    from common.plugin.lesson import Lesson
    from common.plugin.phone import Phone
    from common.plugin.puzzles import Endings, MiddleGames
    from common.plugin.scorepad import ScorePadPart
    from common.table.controller import Controller


def _bot() -> Bot[View, Move]:
    from ohanami import bot

    return bot


def _advice() -> Advice[View, Move]:
    from ohanami import advice

    return advice


def _coaching() -> Coaching[View, Move]:
    from ohanami import coaching

    return coaching


def _controller() -> Controller[View, Move, Any, Any, Any]:
    from ohanami.ui.table.controller import TableController

    return TableController()


def _lesson() -> Lesson:
    from ohanami.ui.guide.lesson import LESSON

    return LESSON


def _guide() -> Guide:
    from ohanami.ui.guide.pages import GUIDE

    return GUIDE


def _score_entries(mode: str, seats: int, entries: Json) -> Sheet:
    from ohanami.ui.scorepad.entries import CopiedPad

    pad = CopiedPad.read(seats, entries)
    return replace(pad.sheet(), has_blanks=bool(pad.omissions()))


def _score_pad() -> ScorePadPart:
    from ohanami.ui.scorepad import setup

    return setup


def _phone() -> Phone[View, Move]:
    from ohanami.phone import PHONE

    return PHONE


def _endings() -> Endings[State, Move]:
    from ohanami import puzzles

    return puzzles


def _middle_games() -> MiddleGames[View, Move]:
    from ohanami.puzzles import middle

    return middle


GAME = Manifest[State, View, Move](
    id="ohanami",
    title=Phrase("Ohanami"),
    blurb=Phrase("Pick two cards, pass the rest, and grow three gardens in number order."),
    modes=(Mode("standard", Phrase("Standard"), Phrase("Three rounds of ten cards each."), range(2, 5)),),
    victory=lambda name: Phrase("The garden belongs to {name}", name=name),
    pieces=Phrase("cards"),
    cover="ohanami/cover",
    horizon="ohanami/horizon",
    landmarks=("ohanami/cherry-2-full", "ohanami/cherry-1-full", "ohanami/cherry-3-full"),
    colours=("#a93a2a", "#27406b", "#5d4494", "#7a5410"),
    chapter=lambda view: Phrase("Round {number}", number=view.position.round),
    has_finest_view=True,
    has_starting_player=False,
    ladder=LADDER,
    daily=DailySetup(
        "standard",
        opponents=("normal",),  # it needs no network, whose arithmetic may differ between processors
        lower_marks=("dove", "jay"),
        plants=tuple(
            tuple(f"ohanami/cherry-{tree}-{growth}" for growth in ("bud", "half", "full"))
            for tree in range(1, 5)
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
