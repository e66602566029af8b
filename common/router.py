"""The one place that knows which screen answers a route. No screen imports it.

Each screen is imported when it is first asked for, so that the menu waits for no table and no network.
"""

from common.core.phrase import Phrase
from common.screens import routes
from common.storage import joined
from common.ui.app import App, Complaint, Route


def open_route(app: App, route: Route) -> None:
    match route:
        case routes.Settings():
            from common.screens.settings import SettingsPage

            app.push(SettingsPage(app))
        case routes.Continue() if tables := joined.tables():
            from common.features.unfinished.rejoin import offer_tables

            offer_tables(app, tables)
        case routes.Continue() | routes.SavedGames():
            from common.features.unfinished.page import continue_game

            continue_game(app)
        case routes.Unfinished(away):
            from common.features.unfinished.page import SavedPage

            app.push(SavedPage(app, put_away=away))
        case routes.ScorePad(path):
            from common.features.scorepad.page import resume_pad

            resume_pad(app, path)
        case routes.History():
            from common.features.history.page import HistoryPage

            app.push(HistoryPage(app))
        case routes.NewGuests():
            from common.features.guests.dialog import new_guests

            new_guests(app)
        case routes.Players():
            from common.features.players.page import PlayersPage

            app.push(PlayersPage(app))
        case routes.Daily():
            from common.features.daily.page import DailyPage

            app.push(DailyPage(app))
        case routes.DailyTable(session, tag):
            from common.features.daily.table import DailyTable

            app.push(DailyTable(app, session, tag))
        case routes.Puzzles():
            from common.features.puzzles.page import PuzzlesPage

            app.push(PuzzlesPage(app))
        case routes.Ladder():
            from common.features.ladder.page import LadderPage

            app.push(LadderPage(app))
        case routes.Standings():
            from common.features.standings.page import StandingsPage

            app.push(StandingsPage(app))
        case routes.Join():
            from common.screens.network.join import JoinPage

            app.push(JoinPage(app))
        case routes.NewScorePad(boxed):
            from common.features.scorepad.page import ScorePadPage

            app.push(ScorePadPage(app, boxed))
        case routes.NewGame(game, hosting, together):
            from common.screens.setup.page import SetupPage

            app.push(SetupPage(app, game, hosting=hosting, together=together))
        case routes.Lesson(game):
            from common.features.lessons.lesson import start_lesson

            start_lesson(app, game)
        case routes.Rules(game):
            from common.features.lessons.guide import GuidePage

            app.push(GuidePage(app, game))
        case routes.Play(match):
            from common.screens.open_match import sit_down

            sit_down(app, match)
        case routes.Host(match, remote_seats, on_start, phone_seats):
            from common.features.phone.site import PhoneSite
            from common.screens.network.lobby import host_table

            host_table(app, PhoneSite(app.runner), match, remote_seats, on_start, phone_seats)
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
        case routes.Abandon(session):
            from common.features.unfinished.page import abandon_table

            abandon_table(app, session)
        case routes.Review(match):
            from common.features.review.page import ReviewPage

            app.push(ReviewPage(app, match))
        case routes.Replay(match):
            from common.features.review.replay import Replay

            app.push(Replay(app, match))
        case routes.Share(match, sharers):
            from common.features.share.panel import share

            share(app, match, sharers=sharers)
        case routes.DroppedFile(path):
            from common.screens.open_match import open_dropped_file

            open_dropped_file(app, path)
        case Complaint(text):
            from common.screens.dialog import Dialog

            app.push(Dialog(app, Phrase("Stored files"), text))
        case _:
            raise TypeError(f"no screen answers {route!r}")
