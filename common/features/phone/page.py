"""A seat's snapshot, put into words and pictures for a phone. assets/phone/types.d.ts reads the same."""

from typing import Any

import msgspec

from common import catalog
from common.core.game import AnyGame, Json, Sheet, View
from common.core.phrase import Phrase
from common.i18n import _, say, sentence
from common.plugin.manifest import manifest
from common.plugin.phone import Phone, Seen, Shown
from common.profile.names import shown_name
from common.session import notices
from common.session.link import CheckedSnapshot
from common.session.names import bot_note, short, side_names, verdict
from common.session.protocol import Message, Snapshot, Switch
from common.session.rematch import switches
from common.ui.portraits import portrait


class Page(Message, frozen=True):
    """All that a phone shows. Like a snapshot, each stands alone."""

    match_id: str
    turn: int
    heard: int
    game: str
    mode: str
    module: str | None
    art: tuple[str, ...]
    tips: list[Json]
    seat: int
    seats: list[Json]
    status: str  # why nothing is happening, if it is not just somebody thinking
    notices: list[str]  # what has happened since the last page
    play: Json | None = None  # once the game has started


def compose(snapshot: Snapshot, before: Snapshot | None, *, headless: bool) -> Page:
    game = catalog.load_game(snapshot.game)
    load = manifest(game).load_phone
    part = load() if load else None
    tips = part.tips(game.opening_view(snapshot.mode, len(snapshot.seats))) if part else ()
    same_game = before is not None and before.match_id == snapshot.match_id
    # The page shows a rematch's progress for as long as it lasts.
    news = notices.between(before, snapshot) if before and same_game and not snapshot.rematch else ()
    return Page(
        match_id=snapshot.match_id,
        turn=snapshot.turn,
        heard=snapshot.heard,
        game=say(game.title),
        mode=" · ".join(
            filter(None, (say(game.mode(snapshot.mode).title) if game.modes[1:] else "", _stakes(snapshot)))
        ),
        module=part.module if part else None,
        art=part.art if part else (),
        tips=[{"picture": tip.picture, "text": say(tip.text)} for tip in tips],
        seat=snapshot.yours[0],
        seats=_seats(game, snapshot),
        status=_status(snapshot) if part else _("This game cannot be played on a phone."),
        notices=list(map(sentence, news)),
        play=_play(game, part, snapshot, headless=headless) if part and snapshot.started else None,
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


def _play(game: AnyGame, part: Phone[Any, Any], snapshot: Snapshot, *, headless: bool) -> Json:
    view: View = snapshot.view
    names = tuple(short(shown_name(seat), 12) for seat in snapshot.seats)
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
        "can_take_back": snapshot.can_take_back,
        "rated": snapshot.rated,
        "resigning": say(notices.cost_of_resigning(view.sides, seat, committed=seat in snapshot.committed))
        if snapshot.rated and playing
        else "",
        "out": say(out) if out else "",
        "called_off": snapshot.over and not snapshot.winners,
        "question": question
        and {"title": say(question.title), "text": say(question.text), "claim": question.claim},
        "result": _result(game, sheet, sides, snapshot, headless=headless) if sheet.finished else None,
    }


def _sides(view: View, sheet: Sheet, names: list[str], shown: Shown) -> list[Json]:
    return [
        {
            "name": names[side],
            "seats": seats,
            "marks": shown.marks[side] if shown.marks else (),
            "score": sheet.scores[side],
            "won": side in sheet.winners,
        }
        for side, seats in enumerate(view.sides)
    ]


def _result(game: AnyGame, sheet: Sheet, sides: list[str], snapshot: Snapshot, *, headless: bool) -> Json:
    """A headless host shows no animated count, and offers no rematch since it exits at the end."""
    note, vote = sheet.tie_break or sheet.note, snapshot.rematch
    agreed = notices.rematch_reminder(snapshot) is not None
    offered = (vote and vote.switch) or Switch(snapshot.game, snapshot.mode)
    others = {switch: title for switch, title in switches(len(snapshot.seats)).items() if switch != offered}
    agree = say(notices.acceptance(snapshot) or Phrase("Rematch"))
    return {
        "verdict": verdict(game, sheet, sides),
        "note": say(note) if note else "",
        "counted": not headless and not snapshot.view.to_move,
        "stays": not headless,
        "rematch": "" if headless or agreed else agree,
        "proposed": vote is not None,
        "switches": [
            {"label": say(title), "switch": msgspec.to_builtins(switch)}
            for switch, title in others.items()
            if not headless
        ],
    }
