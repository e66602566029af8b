"""One reviewed move on the real table, with the played and the better move to switch between."""

from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect, Vector2

from common.core.budget import LEVELS
from common.core.game import AnyGame, Move, View
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.players import BOT_NAMES
from common.core.record import Player
from common.features.review.judging import NOTABLE, Decision, Verdict, percent
from common.features.review.parts import Lines
from common.i18n import _, sentence
from common.plugin.manifest import manifest
from common.screens.dialog import CANCEL, Dialog, Option
from common.screens.open_match import play_on
from common.screens.table.header import back_arrow, draw_header, prompt
from common.screens.table.stage import Stage
from common.session.names import default_name
from common.table.situation import TableContext
from common.table.stills import draw_table, still_table
from common.table.table import table_area
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import LEAST_SIZE, Canvas
from common.ui.controls import Target
from common.ui.kit import (
    LABEL,
    Button,
    Column,
    Icon,
    Part,
    Row,
)
from common.ui.layout import GAP, TIGHT, box, inset

_CARD_MARGIN = 12


def lost(points: float) -> str:
    return f"−{points:.1f}" if points >= 0.05 else "0"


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


def picture_size(game: AnyGame) -> tuple[float, float]:
    """The part of a table that a picture of it must hold."""
    return manifest(game).picture_width, table_area(FRect((0, 0), LEAST_SIZE)).h


def picture_area(game: AnyGame, rect: FRect) -> FRect:
    """A table's area in an inset of that size. Whatever lies beside the game's picture is cut off."""
    width, height = picture_size(game)
    shown = FRect((0, 0), Vector2(rect.size) / min(rect.w / width, rect.h / height))
    return box(shown.center, max(LEAST_SIZE[0], shown.w), shown.h)


def draw_picture(canvas: Canvas, rect: FRect, game: AnyGame, view: View, context: TableContext[Move]) -> None:
    table = still_table(manifest(game).load_controller(), view, context)
    draw_table(canvas.inset(rect, picture_size(game)), table, picture_area(game, rect))


def draw_frame(canvas: Canvas, picture: FRect, colour: theme.Colour = theme.EDGE) -> None:
    canvas.panel(picture.inflate(4, 4), None, colour, radius=5, line=2.5)


class Comparison:
    """The table as the mover saw it. It points out the better move, or on request the played one."""

    def __init__(self, app: App, match: Match, decision: Decision, verdict: Verdict | None) -> None:
        self.app = app
        self.match = match
        self.decision = decision
        self.verdict = verdict
        self.shown = verdict.best if verdict else decision.move

    @property
    def context(self) -> TableContext[Move]:
        played, verdict, ratings = self.decision.move, self.verdict, {}
        if verdict and verdict.best != played:  # so that the move not shown is marked too
            ratings = {played: verdict.lead, verdict.best: verdict.lead + verdict.loss}
        return TableContext(self.match.players, suggestion=self.shown, ratings=ratings)

    @property
    def title(self) -> str:
        number, name = self.decision.number, self.context.name(self.decision.move.seat)
        return _("Move {number}: {name}", number=number, name=name)

    @property
    def labels(self) -> dict[Move, str]:
        """The moves to compare, and what to call each."""
        played, verdict = self.decision.move, self.verdict
        if not verdict:
            return {played: _("Played")}
        if verdict.best == played:
            forced = len(self.decision.view.legal_moves()) == 1
            return {played: _("The only move") if forced else _("Played, and the best")}
        better = _("Better") if verdict.loss >= NOTABLE else _("About as good")
        return {played: _("Played"), verdict.best: better}

    def show(self, move: Move) -> None:
        self.shown = move

    def describe(self, move: Move) -> str:
        return sentence(self.match.game.describe_move(move))

    def reason(self, move: Move) -> str:
        return sentence(self.match.game.load_advice().reason(self.decision.view, move))

    def try_it(self) -> None:
        """Play on from just before this move, with a person in its seat."""
        seat = self.decision.move.seat
        if all(player.bot for other, player in enumerate(self.match.players) if other != seat):
            self._play_on(None)
            return
        options = [
            Option("master", BOT_NAMES["master"], partial(self._play_on, "master")),
            Option("people", Phrase("People"), partial(self._play_on, None)),
            CANCEL,
        ]
        question = Phrase("Who plays for the other people? This practice game will count for nobody.")
        self.app.push(Dialog(self.app, Phrase("Try it from here"), question, options))

    def _play_on(self, stand_in: str | None) -> None:
        def seated(seat: int, player: Player) -> Player:
            if seat == self.decision.move.seat:
                return replace(player, bot=None)
            if player.bot:  # a record may name another program's bot
                return replace(player, bot=player.bot if player.bot in LEVELS else "master")
            return Player(default_name(seat, stand_in), stand_in) if stand_in else player

        match = self.match
        players = tuple(seated(seat, each) for seat, each in enumerate(match.players))
        play_on(self.app, Match(match.game, replace(match.record(), players=players)), self.decision.step)

    def draw_table(self, canvas: Canvas, rect: FRect) -> None:
        draw_picture(canvas, rect, self.match.game, self.decision.view, self.context)

    def id_of(self, move: Move) -> str:
        return "played" if move == self.decision.move else "better"

    def cards(self, *, narrow: bool) -> Part:
        """A card for each move. They are equally high for every move of a game."""
        lines = 6 if narrow else 4
        named = 2 if narrow and len(self.labels) > 1 else 1
        return Row(*(self._card(move, named, lines - named) for move in self.labels), equal=True)

    def _card(self, move: Move, name_lines: int, reason_lines: int) -> Part:
        key, shown, several = self.id_of(move), move == self.shown, len(self.labels) > 1
        loss = self.verdict.loss if self.verdict and key == "played" else 0
        heading = f"{self.labels[move]}  {lost(loss)}" if loss >= 0.05 else self.labels[move]
        ink = theme.VERMILION if loss >= NOTABLE else theme.MOSS if self.verdict else theme.SOFT
        eye = Icon("eye", theme.INDIGO) if shown else Icon("eye-off", theme.FADED)
        face = Column(
            Row(Lines(heading, 1, LABEL, colour=ink).growing(), eye if several else None),
            Lines(self.describe(move), name_lines, LABEL),
            Lines(self.reason(move), reason_lines, colour=theme.SOFT, valign="top"),
            gap=1,
        )
        label = f"{heading}: {self.describe(move)}"
        return _MoveCard(key, label, face, partial(self.show, move) if several else None, shown)


@dataclass
class _MoveCard(Part):
    id: str
    label: str
    face: Part
    show: widgets.Action | None
    shown: bool

    def width(self, canvas: Canvas) -> float:
        return self.face.width(canvas) + 2 * _CARD_MARGIN

    def height(self, canvas: Canvas, width: float) -> float:
        return self.face.height(canvas, width - 2 * _CARD_MARGIN) + 2 * GAP

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        shown = self.shown
        fill = theme.WHITE if shown else theme.GLOW if canvas.pointing.hover == self.id else theme.LIGHT
        canvas.panel(rect, fill, theme.INDIGO if shown else theme.EDGE, line=3 if shown else 1)
        self.face.draw(canvas, inset(rect, _CARD_MARGIN, GAP))
        if self.show:
            tip = "" if shown else _("Show this move on the table")
            canvas.add(Target(self.id, rect, self.show, tip, role="radio", label=self.label, selected=shown))


class FullTable(Stage):
    """A comparison that fills the window, where the table can be turned and pointed at."""

    def __init__(self, comparison: Comparison) -> None:
        super().__init__(comparison.app, comparison.match.game, comparison.decision.view, comparison.context)
        self.comparison = comparison
        self.timeline.hurry()  # a new table may begin by dealing

    def prepare(self, screen: FRect) -> None:
        self.table.context = replace(self.comparison.context, switches=self.table.context.switches)
        super().prepare(screen)

    def draw(self, canvas: Canvas) -> None:
        comparison, labels = self.comparison, self.comparison.labels
        self.table.draw(canvas)
        switch = [
            Button(
                comparison.id_of(move),
                label,
                partial(comparison.show, move),
                selected=move == comparison.shown,
            )
            for move, label in labels.items()
        ]
        title = f"{comparison.title} · {comparison.describe(comparison.shown)}"
        draw_header(
            canvas,
            back_arrow(self.back, default=True),
            prompt(title, comparison.reason(comparison.shown)),
            Row(*switch, gap=TIGHT) if len(labels) > 1 else None,
        )
