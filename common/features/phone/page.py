"""A seat's snapshot, put into words and pictures for a phone. assets/phone/types.d.ts reads the same."""

from typing import Any

import msgspec

from common import catalog
from common.core.game import AnyGame, Json, Sheet, View
from common.core.phrase import Phrase
from common.i18n import _, language, say, sentence
from common.plugin.manifest import manifest
from common.plugin.phone import LOG_LINES, Phone, Seen, Shown
from common.profile.names import shown_name
from common.session import notices
from common.session.link import CheckedSnapshot
from common.session.names import bot_note, short, side_names, verdict
from common.session.protocol import Message, Snapshot, Switch
from common.session.rematch import switches
from common.ui.portraits import portrait

_NAME = 12  # letters, in a sentence
_PEOPLE = ("host", "guest", "absent")


class Page(Message, frozen=True):
    """All that a phone shows. Like a snapshot, each stands alone."""

    match_id: str
    turn: int
    heard: int
    language: str
    game: str
    mode: str
    blurb: str  # the mode in a sentence
    module: str | None
    art: tuple[str, ...]
    tips: list[Json]
    seat: int
    seats: list[Json]
    teams: list[Json]
    called: str  # says under which name the seat is recorded
    status: str  # why nothing is happening, if it is not just somebody thinking
    notices: list[str]  # what has happened since the last page
    play: Json | None = None  # once the game has started


def compose(snapshot: Snapshot, before: Snapshot | None, *, stay: float | None) -> Page:
    """A table without a window has a `stay`: the seconds for which it waits for a rematch."""
    game = catalog.load_game(snapshot.game)
    load = manifest(game).load_phone
    part = load() if load else None
    opening = game.opening_view(snapshot.mode, len(snapshot.seats))
    tips = part.tips(opening) if part else ()
    same_game = before is not None and before.match_id == snapshot.match_id
    # The page shows a rematch's progress for as long as it lasts.
    news = notices.between(before, snapshot) if before and same_game and not snapshot.rematch else ()
    return Page(
        match_id=snapshot.match_id,
        turn=snapshot.turn,
        heard=snapshot.heard,
        language=language(),
        game=say(game.title),
        mode=" · ".join(
            filter(None, (say(game.mode(snapshot.mode).title) if game.modes[1:] else "", _stakes(snapshot)))
        ),
        blurb=say(game.mode(snapshot.mode).blurb),
        module=part.module if part else None,
        art=part.art if part else (),
        tips=[{"picture": tip.picture, "text": say(tip.text)} for tip in tips],
        seat=snapshot.yours[0],
        seats=_seats(game, snapshot),
        teams=_teams(opening, len(snapshot.seats)),
        called=_("Your name at this table: {name}", name=shown_name(snapshot.seats[snapshot.yours[0]])),
        status=_status(snapshot) if part else _("This game cannot be played on a phone."),
        notices=list(map(sentence, news)),
        play=_play(game, part, snapshot, stay=stay) if part and snapshot.started else None,
    )


def _stakes(snapshot: Snapshot) -> str:
    return _("Rated") if snapshot.rated else _("Casual")


def _status(snapshot: Snapshot) -> str:
    if snapshot.started:
        delay = notices.delay(snapshot, hosting=False)
        return say(delay) if delay else ""
    full = all(seat.presence != "open" for seat in snapshot.seats)
    return _("Waiting for the host to start…") if full else _("Waiting for every seat to fill…")


def _seats(game: AnyGame, snapshot: Snapshot) -> list[Json]:
    seats = []
    for number, player in enumerate(CheckedSnapshot(snapshot).players):
        presence = "stand-in" if number in snapshot.resigned else snapshot.seats[number].presence
        note = bot_note(game.ladder, player.bot) if player.bot else ""
        seats.append(
            {
                "name": _("Open seat") if presence == "open" else shown_name(player),
                "portrait": portrait(player, number),
                "note": _("Not connected") if presence == "absent" else note,
                "here": presence not in ("open", "absent"),
                "waited": number in snapshot.waiting and number not in snapshot.resigned,
            }
        )
    return seats


def _teams(opening: View, seats: int) -> list[Json]:
    if all(len(side) < 2 for side in opening.sides):
        return [{"title": "", "seats": list(range(seats))}]
    return [
        {"title": _("Team {number}", number=number), "seats": side}
        for number, side in enumerate(opening.sides, start=1)
    ]


def _play(game: AnyGame, part: Phone[Any, Any], snapshot: Snapshot, *, stay: float | None) -> Json:
    view: View = snapshot.view
    names = _short_names([shown_name(seat) for seat in snapshot.seats])
    seat = snapshot.yours[0]
    playing = not snapshot.over and seat not in snapshot.resigned
    pending = next(map(game.read_move, snapshot.pending), None) if playing else None
    waiting = tuple(each for each in snapshot.waiting if each not in snapshot.resigned)
    plan = tuple(map(game.read_move, snapshot.plan)) if playing else ()
    shown = part.show(
        Seen(view, seat, names, waiting, pending, plan, snapshot.help != "none", may_move=playing)
    )
    sheet = snapshot.sheet(view) if snapshot.over else view.sheet()
    out = notices.called_off(snapshot) or (
        not snapshot.over and not playing and notices.resignation(snapshot, seat)
    )
    sides = side_names(view, CheckedSnapshot(snapshot).players)
    question = notices.question(snapshot)
    return {
        "title": _("The game is over") if snapshot.over and view.to_move else shown.title,
        "stage": " · ".join(filter(None, (shown.stage, _stakes(snapshot)))),
        "table": shown.table,
        "sides": _sides(view, sheet, sides, shown),
        "rows": [
            {"label": sentence(row.label), "points": row.points, "pictures": row.pictures}
            for row in sheet.rows
        ],
        "log": shown.log,
        "told": shown.told[-LOG_LINES:],
        "told_count": len(shown.told),
        "call": shown.title if playing and seat in waiting and (view.simultaneous or not plan) else "",
        "if_it_ended": () if snapshot.over else shown.if_it_ended,
        "always_projects": shown.always_projects,
        "take_back": _take_back(game, part, snapshot) if playing and not snapshot.rated else None,
        "asking": snapshot.take_back is not None and snapshot.take_back.seat == seat,
        "rated": snapshot.rated,
        "resigning": say(notices.cost_of_resigning(view.sides, seat, committed=seat in snapshot.committed))
        if snapshot.rated and playing
        else "",
        "out": say(out) if out else "",
        "called_off": snapshot.over and not snapshot.winners,
        "question": question
        and {"title": say(question.title), "text": say(question.text), "claim": question.claim},
        "result": _result(game, sheet, sides, snapshot, stay=stay) if sheet.finished else None,
    }


def _short_names(names: list[str]) -> tuple[str, ...]:
    """Short enough for a sentence. Those that would then read alike lose their middle instead.

    >>> _short_names(["Bartholomew Kim", "Bartholomew Lee", "Maximiliane Roth"])
    ('Bart…Kim', 'Bart…Lee', 'Maximiliane…')
    """

    def shortened(name: str) -> str:
        alike = [other for other in names if other != name and short(other, _NAME) == short(name, _NAME)]
        if not alike:
            return short(name, _NAME)
        shared = max(end for end in range(len(name) + 1) for other in alike if other.startswith(name[:end]))
        return short(name, 4) + short(name[shared:].strip(), _NAME - 4)

    return tuple(map(shortened, names))


def _take_back(game: AnyGame, part: Phone[Any, Any], snapshot: Snapshot) -> Json | None:
    """What the button would undo. A secret move that still waits is withdrawn, and nobody is asked."""
    if not snapshot.pending and not snapshot.can_take_back:
        return None
    seat, describe = snapshot.yours[0], part.describe_move or game.describe_move
    moves = [game.read_move(move) for move in snapshot.pending or snapshot.undoes]
    notes = []
    if any(move.seat != seat for move in moves):
        notes.append(_("What the others have played since is taken back too."))
    others = (each for number, each in enumerate(snapshot.seats) if number != seat)
    if not snapshot.pending and any(not each.bot and each.presence in _PEOPLE for each in others):
        notes.append(_("The others are asked to agree first."))
    return {
        "request": "withdraw" if snapshot.pending else "takeback",
        "moves": [sentence(describe(move)) for move in moves if move.seat == seat],
        "notes": notes,
    }


def _sides(view: View, sheet: Sheet, names: list[str], shown: Shown) -> list[Json]:
    return [
        {
            "name": names[side],
            "seats": seats,
            "marks": shown.marks[side] if shown.marks else (),
            "note": shown.mark_words[side] if shown.mark_words else "",
            "score": sheet.scores[side],
            "won": side in sheet.winners,
        }
        for side, seats in enumerate(view.sides)
    ]


def _result(game: AnyGame, sheet: Sheet, sides: list[str], snapshot: Snapshot, *, stay: float | None) -> Json:
    """The list of games is the same whatever has been proposed, so that it never moves under a thumb."""
    note, vote = sheet.tie_break or sheet.note, snapshot.rematch
    agreed = notices.rematch_reminder(snapshot) is not None
    offer = vote.switch if vote else None
    stays = _(
        "Unless somebody leaves, the table stays open for {minutes} minutes after the game.",
        minutes=round((stay or 0) / 60),
    )
    return {
        "verdict": verdict(game, sheet, sides),
        "note": say(note) if note else "",
        "counted": not snapshot.view.to_move,
        "window": stay is None,
        "stays": stays if stay else "",
        "rematch": "" if agreed else say(notices.acceptance(snapshot) or Phrase("Rematch")),
        "proposed": vote is not None,
        "offer": msgspec.to_builtins(offer),
        "switches": [
            {
                "label": say(title),
                "switch": msgspec.to_builtins(switch),
                "proposed": switch == (offer or Switch(snapshot.game, snapshot.mode)),
            }
            for switch, title in switches(len(snapshot.seats)).items()
        ],
    }
