from common import catalog
from common.core.daily import Deal, Finish
from common.features.daily import model, streaks

SCREENS = {"DailyPage", "DailyTable"}


def walk(finger):
    for game in catalog.games():  # working par out would take seconds
        finger.window.profile.write(model.keep_par, Deal(game, streaks.today()), Finish(100, 80))
    finger.tap("daily", "earlier", "day:1", "today", "play:ohanami", "menu", "leave", "back")
