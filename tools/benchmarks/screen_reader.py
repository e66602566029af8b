"""What AccessKit costs on a desktop where no screen reader runs. It needs Xvfb, D-Bus and at-spi2-core."""

import os
import statistics
import subprocess
import sys
import time

import pygame

from common.ui.motion import STEP
from tools.benchmarks.window import OUR_LAUNCH, SCENES, SIZES, application
from tools.packaging.catalogues import compile_all
from tools.screen_reader.desktop import desktop

LAUNCHES = 61
WITHOUT = """
import sys, types
sys.modules["common.ui.reading.service"] = types.SimpleNamespace(AccessKit=lambda window: None)
"""


def launch() -> tuple[float, float]:
    def seconds(code: str) -> float:
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", code], check=True)
        return time.perf_counter() - start

    compile_all()
    pairs = [(seconds(OUR_LAUNCH), seconds(WITHOUT + OUR_LAUNCH)) for _ in range(LAUNCHES)]
    with_it, without = map(statistics.median, zip(*pairs, strict=True))
    return with_it, without


def frame() -> tuple[float, float]:
    """Every other frame is drawn with AccessKit taken away."""
    with application(SIZES[0]) as app:
        services = app.reader.service, None
        times: tuple[list[float], list[float]] = [], []
        for number, _ in enumerate(SCENES["dragging a card"](app)):
            app.reader.service, start = services[number % 2], time.perf_counter()
            app.frame(STEP)
            times[number % 2].append(time.perf_counter() - start)
    return statistics.median(times[0]), statistics.median(times[1])


def main() -> None:
    with desktop() as own:
        os.environ.update(own.environment, PYGAME_HIDE_SUPPORT_PROMPT="1")
        os.environ.update(PYTHONPYCACHEPREFIX=str(own.folder / "bytecode"))
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for measure in (launch, frame):
            with_it, without = measure()
            print(f"{measure.__name__}: {with_it / without:.3f} × {without * 1000:.2f} ms without AccessKit")
        pygame.quit()  # before its screen goes


if __name__ == "__main__":
    main()
