"""The display list leaves out only what cannot be seen."""

import pygame
import pytest

from common.ui.canvas import Canvas
from common.ui.controls import Pointing


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
def test_sliding_doors_leave_the_same_pixels_as_painting_everything(flags):
    canvas = Canvas(pygame.Surface((200, 100), depth=32), size=(200, 100))
    door = pygame.Surface((102, 110), flags, 32)
    door.fill((200, 40, 40, 128))
    for gap in (0, 10, 55, 120, 30, 0):

        def draw(canvas, gap=gap):
            canvas.fill(canvas.rect, "#204060")
            canvas.disc((100 + gap / 2, 50), 60, "#40c040")
            canvas.blit(door, (-gap, -5))
            canvas.blit(door, (98 + gap, -5))
            canvas.disc((40, 50), 20, "#ffffff80")

        canvas.frame(Pointing(), draw)
        canvas.display_list.repaint(whole := pygame.Surface((200, 100), depth=32))
        assert pygame.image.tobytes(canvas.surface, "RGB") == pygame.image.tobytes(whole, "RGB")
