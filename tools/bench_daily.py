"""Measures working out the daily garden's par: `python -m tools.bench_daily`."""

import statistics
import time
from datetime import date, timedelta

from common import catalog
from common.bots import think
from common.bots.worker import InProcess
from common.core.daily import Deal
from common.features.daily.par import ParGame

DAYS = [date(2027, 1, 1) + timedelta(days) for days in range(7)]


def main() -> None:
    for game in catalog.games():
        think.warm_up(game.id)
        times, leads = [], []
        for day in DAYS:
            began, played = time.process_time(), ParGame(InProcess(), Deal(game, day))
            while not (par := played.advance()):
                pass
            times.append(time.process_time() - began)
            leads.append(par.lead)
        print(f"{game.id}: median {statistics.median(times):.1f} s, at most {max(times):.1f} s; pars {leads}")


if __name__ == "__main__":
    main()
