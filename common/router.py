"""The one place that knows which screen answers a route. No screen imports it.

Each screen is imported when it is first asked for, so that the menu waits for no table and no network.
"""

from functools import partial

from common.core.phrase import Phrase
from common.screens import routes
from common.ui.app import App, Complaint, Route


def open_route(app: App, route: Route) -> None:
    match route:
        case routes.Settings():
            from common.screens.settings import SettingsPage

            app.push(SettingsPage(app))
        case routes.GameMenu(game, ladder_first):
            from common.features.title.menus import open_game_menu

            open_game_menu(app, game, ladder_first=ladder_first)
        case routes.Quit():
            from common.features.title.menus import ask_whether_to_quit

            ask_whether_to_quit(app)
        case routes.GameNight():
            from common.features.title.menus import open_game_night

            open_game_night(app)
        case routes.Continue():
            from common.features.unfinished.rejoin import continue_playing

            continue_playing(app)
        case routes.Owner():
            from common.features.guests.owner_page import open_owner_page

            open_owner_page(app)
        case routes.BackUp():
            from common.features.backup.dialogs import back_up

            back_up(app)
        case routes.Restore(path):
            from common.features.backup.dialogs import offer_to_restore

            offer_to_restore(app, path)
        case routes.Games(shown):
            from common.features.games.page import GamesPage

            app.push(GamesPage(app, shown))
        case routes.Score(pad):
            from common.features.scorepad.setup import resume_pad

            resume_pad(app, pad)
        case routes.NewGuests(then):
            from common.features.guests.dialog import new_guests

            new_guests(app, then)
        case routes.PlayerPage(person_id):
            from common.features.players.page import Asked, PlayerPage

            app.push(PlayerPage(app, Asked(person_id)))
        case routes.Everybody():
            from common.features.players.everybody import EverybodyPage

            app.push(EverybodyPage(app))
        case routes.Daily():
            from common.features.daily.page import DailyPage

            app.push(DailyPage(app))
        case routes.DailyTable(session, tag):
            from common.features.daily.table import DailyTable

            app.push(DailyTable(app, session, tag))
        case routes.Puzzles(game):
            from common.features.puzzles.page import PuzzlesPage

            app.push(PuzzlesPage(app, game))
        case routes.Ladder(game):
            from common.features.ladder.page import LadderPage

            app.push(LadderPage(app, game))
        case routes.Standings():
            from common.features.standings.page import StandingsPage

            app.push(StandingsPage(app))
        case routes.Join():
            from common.screens.network.join import JoinPage

            app.push(JoinPage(app))
        case routes.NewScorePad(game):
            from common.features.scorepad.seating import ScorePadSeating

            app.push(ScorePadSeating(app, game))
        case routes.NewGame(game, hosting, together):
            from common.screens.setup.page import SetupPage

            app.push(SetupPage(app, game, hosting=hosting, together=together))
        case routes.Lesson(game):
            from common.features.lessons.lesson import start_lesson

            start_lesson(app, game)
        case routes.Rules(game):
            from common.features.lessons.guide import GuidePage

            app.push(GuidePage(app, game))
        case routes.Play(match, on_start, file):
            from common.features.unfinished.rated import settle_rated_game
            from common.screens.open_match import sit_down

            def start() -> None:
                on_start()
                sit_down(app, match, file)

            settle_rated_game(app, match, start, on_start)
        case routes.Challenge(game, person_id, level, on_start):
            from common.features.ladder.page import challenge_again

            challenge_again(app, game, person_id, level, on_start)
        case routes.Host(match, remote_seats, on_start, phone_seats):
            from common.features.phone.site import PhoneSite
            from common.features.unfinished.rated import settle_rated_game
            from common.screens.network.lobby import host_table

            host = partial(host_table, app, PhoneSite(app.runner), match, remote_seats, on_start, phone_seats)
            settle_rated_game(app, match, host, on_start)
        case routes.HostAgain(autosaver, match):
            from common.features.phone.site import PhoneSite
            from common.screens.network.lobby import resume_table

            resume_table(app, PhoneSite(app.runner), autosaver, match)
        case routes.NetworkPause(session):
            from common.screens.network.seats import pause

            pause(app, session)
        case routes.Arrival(session):
            from common.screens.network.arrival import ask_about_arrival

            ask_about_arrival(app, session.link)
        case routes.Newcomer(link, guest):
            from common.screens.network.newcomer import ask_about_newcomer

            ask_about_newcomer(app, link, guest)
        case routes.Study(match, seat, from_start, beside):
            from common.features.review.table import open_study

            open_study(app, match, seat, from_start=from_start, beside=beside)
        case routes.Share(match, sharers):
            from common.features.share.panel import share

            share(app, match, sharers=sharers)
        case routes.SharePad(pad):
            from common.features.share.panel import share_pad

            share_pad(app, pad)
        case routes.DroppedFile(path):
            from common.screens.open_match import open_dropped_file

            open_dropped_file(app, path)
        case Complaint(text):
            from common.screens.dialog import Dialog

            app.push(Dialog(app, Phrase("Stored files"), text))
        case _:
            raise TypeError(f"no screen answers {route!r}")
