from common.storage import daily

from common import catalog
from common.core.daily import Deal, Finish

SCREENS = {"DailyPage", "DailyTable"}


def walk(finger):
    for game in catalog.games():  # working par out would take seconds
        daily.keep_par(Deal(game, daily.today()), Finish(100, 80))
    finger.tap("daily", "earlier", "day:1", "today", "play:ohanami", "menu", "close", "back")
