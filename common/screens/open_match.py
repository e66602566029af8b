"""Sitting down at a table, with a new match or one from a file."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from common.core import daily
from common.core.errors import Refusal
from common.core.match import DamagedRecord, Match, derived_match_id, same_deal_record
from common.core.phrase import Phrase
from common.saves.files import readable
from common.saves.loading import load_match
from common.screens import routes
from common.screens.dialog import CANCEL, Dialog, Option
from common.screens.table.live import LiveTable
from common.session.autosaver import Autosaver
from common.session.base import Session
from common.session.local import LocalLink
from common.session.rematch import next_match
from common.session.series import Played
from common.ui.app import App


def sit_down(app: App, match: Match, save: Path | None = None) -> None:
    """Play a match at this screen, as a new saved game. `save` is a new file to keep it in as well."""
    take_up(app, Autosaver(app.profile, save), match)


def take_up(app: App, autosaver: Autosaver, match: Match, earlier: Sequence[Played] = ()) -> None:
    session = Session(LocalLink(match, app.runner, autosaver), earlier=earlier)
    if tag := daily.tag_of(match):
        app.open(routes.DailyTable(session, tag))
    else:
        app.push(LiveTable(app, session))


def play_on(app: App, match: Match, step: int) -> None:
    """A new game from one step of another. Its players know what comes, so its result counts for nobody."""
    moves = tuple(match.game.write_move(move) for moves in match.steps[:step] for move in moves)
    branch = Match(
        match.game,
        replace(same_deal_record(match.record(), match.players, moves), assisted=True, played_on=True),
    )
    _try_sitting_down(app, branch, branch=True)


def play_same_deal(app: App, match: Match) -> None:
    """The deal of another game from its start, with everyone one seat on."""
    earlier = (
        [Played.of(match.view(None), match.sheet(), match.players, match.record())] if match.winners() else []
    )
    _try_sitting_down(app, next_match(match, same_deal=True), branch=True, earlier=earlier)


def _try_sitting_down(
    app: App, match: Match, *, branch: bool = False, earlier: Sequence[Played] = ()
) -> None:
    """A record can be replayed and yet not be played on, as when it names a bot that is not here."""
    people = app.profile.people
    match.players = people.as_now(people.without_strangers(match.players))
    try:
        take_up(app, Autosaver(app.profile, branch=match if branch else None), match, earlier)
    except Refusal as refusal:
        app.push(Dialog(app, Phrase("This game cannot be played"), refusal.phrase))


def open_file(app: App, path: Path) -> None:
    """Resume a record, study a finished one, or offer the legal part of a damaged one. Raises Refusal."""
    try:
        match = load_match(path)
        if match.over:
            app.open(routes.Study(match, from_start=True))
        else:
            take_up(app, *Autosaver.reopen(app.profile, path))
    except DamagedRecord as damage:
        offer_legal_part(app, damage, Phrase("The file stays as it is."))


def open_dropped_file(app: App, path: Path) -> None:
    """As `open_file`, on top of whatever is showing, and with a dialog for a file that cannot be used."""
    if os.name == "posix":  # the window reports a path in UTF-8, whatever the locale
        path = Path(os.fsdecode(str(path).encode(errors="surrogateescape")))
    if path.suffix.lower() in (".zip", ".db"):
        app.open(routes.Restore(path))
        return
    try:
        open_file(app, path)
    except Refusal as refusal:
        text = Phrase("{name}: {cause}", name=readable(path.name), cause=refusal.phrase)
        app.push(Dialog(app, Phrase("This file cannot be opened"), text))


def offer_legal_part(app: App, damage: DamagedRecord, whereabouts: Phrase) -> None:
    """What is played on from here is a new, casual saved game, so the damaged file is never written."""
    match = damage.legal_part
    rescued = replace(
        daily.as_practice(match),
        match_id=match.id or derived_match_id(match.record()),
        rated=False,
        resigned=(),
    )
    play = partial(_try_sitting_down, app, Match(match.game, rescued))
    options = [] if match.finished else [Option("play-on", Phrase("Play on"), play)]
    if match.may_be_studied:
        options.append(Option("replay", Phrase("Replay"), app.link(routes.Study(match, from_start=True))))
    text = Phrase(
        "{cause}.\nEverything before that is valid. {whereabouts}",
        cause=damage.phrase,
        whereabouts=whereabouts,
    )
    app.push(Dialog(app, Phrase("This record is damaged"), text, [*options, CANCEL]))
