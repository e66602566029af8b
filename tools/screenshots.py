"""Takes the README's pictures and its animation from the real window.

python -m tools.screenshots        needs Xvfb
"""

import os
import tempfile
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from common.bots import think
from common.bots.worker import InProcess
from common.core.budget import Budget
from common.saves.settings import Settings
from common.screens.table.live import LiveTable
from common.session.base import Session
from common.session.local import LocalLink
from common.ui.app import App
from common.ui.controls import Key
from garden.rules import Move
from garden.ui.table.hand import slots
from garden.ui.table.targets import CellKey, HandKey
from ohanami.rules import Pick, fits
from ohanami.ui.table.targets import CardKey, GardenKey
from tools.staging import game_under_way, menu_window, post_pointer, virtual_screen

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
ANIMATION_SIZE = (768, 480)
ANIMATION_RATE = 15  # frames a second


def settle(app: App) -> None:
    for _ in range(40):
        app.frame(0.25)


def carry(app: App, start: Key, end: Key, *, let_go: bool) -> None:
    targets = app.scene.controls.targets
    origin, destination = targets[start].rect.center, targets[end].rect.move(7, 5).center
    post_pointer(app, pygame.MOUSEBUTTONDOWN, origin)
    post_pointer(app, pygame.MOUSEMOTION, destination)
    if let_go:
        post_pointer(app, pygame.MOUSEBUTTONUP, destination)
    settle(app)


def sit(app: App, game_id: str, bots: list[str], steps: int, seed: int) -> tuple[Any, object]:
    """A person's view of their table, and the move that Crane would make at it."""
    match = game_under_way(app.runner, game_id, ["human", *bots], steps, seed)
    app.push(LiveTable(app, Session(LocalLink(match, app.runner, budget=Budget(effort=5)))))
    settle(app)
    return match.view(0), think.choose(game_id, match.view(0), "master", Budget(effort=50), seed)


def garden(app: App) -> None:
    view, move = sit(app, "garden", ["master", "normal"], 18, seed=11)
    assert isinstance(move, Move)
    carry(app, HandKey(slots(view).index(move.tile)), CellKey(move.cell), let_go=False)


def ohanami(app: App) -> None:
    view, move = sit(app, "ohanami", ["master"], 5 * 6, seed=4)
    assert isinstance(move, Pick)
    gardens, card = view.position.gardens[0], move.cards[0]
    row = next(row for row, planted in enumerate(gardens) if fits(planted, card))
    carry(app, CardKey(card), GardenKey(0, row), let_go=True)
    post_pointer(app, pygame.MOUSEMOTION, app.scene.controls.targets[CardKey(move.cards[1])].rect.center)


def menu(app: App) -> None:
    app.switch_language()
    post_pointer(app, pygame.MOUSEMOTION, (0, 0))


def animation(app: App) -> None:
    """The last tile, the sweep, and the count from both towers."""
    match = game_under_way(app.runner, "garden", ["master", "human"], 33, seed=11)
    app.push(table := LiveTable(app, Session(LocalLink(match, app.runner))))
    settle(app)
    post_pointer(app, pygame.MOUSEMOTION, (0, 0))
    settle(app)
    frames = [_picture(app).resize(ANIMATION_SIZE, Image.Resampling.LANCZOS)] * ANIMATION_RATE
    table.session.submit(match.view(1).legal_moves()[0])
    while app.scene is table:
        frames.append(_picture(app).resize(ANIMATION_SIZE, Image.Resampling.LANCZOS))
        app.frame(1 / ANIMATION_RATE)
    first, *rest = frames
    first.save(
        PICTURES / "count.webp",
        save_all=True,
        append_images=rest,
        duration=1000 // ANIMATION_RATE,
        quality=58,
        minimize_size=True,
    )


def _picture(app: App) -> Image.Image:
    surface = app.canvas.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with virtual_screen() as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, SPRING_TABLE_HOME=home)
        with menu_window(Settings(language="en", volume=0, music_volume=0), InProcess(), (1440, 900)) as app:
            animation(app)
            for pose in (garden, ohanami, menu):
                app.home()
                pose(app)
                settle(app)
                _picture(app).save(PICTURES / f"{pose.__name__}.jpg", quality=90, subsampling=0)
        pygame.quit()


if __name__ == "__main__":
    main()
