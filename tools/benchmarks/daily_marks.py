"""Every bird plays twenty daily deals from the player's seat, to show which birds make good marks."""

import statistics
import time
from collections import Counter
from datetime import date

from common import catalog
from common.bots.worker import InProcess
from common.core.daily import Deal
from common.features.daily.birds import BirdPlaying
from common.features.daily.marks import levels

DAYS = [date(2027, 1, day) for day in range(1, 21)]


def play(deal: Deal, level: str) -> tuple[int, float]:
    """The bird's lead, and the processor's seconds."""
    playing, start = BirdPlaying(InProcess(), deal, level), time.process_time()
    while not (game := playing.advance()):
        pass
    return game.finish.lead, time.process_time() - start


def report(deals: list[Deal]) -> None:
    leads = {}
    for rung in deals[0].game.ladder:
        leads[rung.level], seconds = zip(*(play(deal, rung.level) for deal in deals), strict=True)
        mean, spread = statistics.mean(leads[rung.level]), statistics.stdev(leads[rung.level])
        print(
            f"{rung.level:12} lead {mean:+5.1f}, deviation {spread:4.1f}, {statistics.median(seconds):.2f} s"
        )
    days: Counter[str] = Counter()
    for day, deal in enumerate(deals):
        marks = [leads[level][day] for level in levels(deal)]
        days["the marks rose in the birds' own order"] += marks == sorted(marks)
        days["a lower bird did better than Crane"] += max(marks) > marks[-1]
        days["two marks were the same"] += len(set(marks)) < len(marks)
        for level in ("wren", "easy"):
            days[f"{level} reached the first mark"] += leads[level][day] >= min(marks)
    for words, count in days.items():
        print(f"{count:3} of {len(deals)}: {words}")


def main() -> None:
    for game in catalog.games():
        if game.daily:
            print(game.id)
            report([Deal(game, day) for day in DAYS])


if __name__ == "__main__":
    main()
