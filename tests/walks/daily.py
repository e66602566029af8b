from common import catalog
from common.core.daily import Deal
from common.features.daily import streaks
from tests.support.daily import enter_marks

SCREENS = {"DailyPage", "DailyTable"}


def walk(finger):
    for game in catalog.games():  # working the marks out would take seconds
        enter_marks(finger.window.profile, Deal(game, streaks.today()))
    finger.tap("daily", "earlier", "day:1", "today", "play:ohanami", "menu", "leave", "back")
