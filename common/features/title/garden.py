"""The garden behind the menu, with its birds and fish. Coordinates are in its 1600 by 1000 picture."""

import math

from pygame import FRect, Vector2

from common.i18n import language
from common.ui import widgets
from common.ui.canvas import LEAST_SIZE, Canvas
from common.ui.drawing import drawing
from common.ui.layout import FILL, MARGIN, box, centred, column, inset, square
from common.ui.petals import draw_petals

_WIDTH = 1600
_PERCH = (1400, 200), 115  # the songbird's box
_LOOKS = (1, 1, 1, 2, 2, 1, 1, 1, 1, 2, 1, 2, 2, 2, 1, 1, 1)  # its pose, for 0.7 seconds each
# The middle and radii of each koi's round, the seconds that it takes, and where on it the koi starts.
_KOI = (("red", (610, 898), (120, 14), 34, 0.3), ("gold", (950, 898), (115, 14), -41, 0.2))
_RIPPLES = ((780, 850), (480, 905), (1130, 885), (850, 915), (660, 835))
_RIPPLE_SECONDS = 3.4
_SWALLOWS = ((0, 150, 62), (0.55, 205, 52), (0.95, 128, 44))  # seconds behind the first, height, size
_CROSSING, _SWALLOWS_EVERY = 7, 19  # seconds
_STROKE = (1, 2, 3, 2)


def draw_title(canvas: Canvas) -> FRect:
    """The garden and the lettered name. Returns the room between that and the pond."""
    _draw_garden(canvas)
    name, room, _pond = column(
        centred(inset(canvas.rect, MARGIN, 0), height=LEAST_SIZE[1]), 152, 370, FILL, gap=12
    )
    canvas.image(f"common/lettering-{language()}", inset(name, 0, 10).move(4, 12))
    return room


def _draw_garden(canvas: Canvas) -> None:
    canvas.cached_backdrop("title", widgets.landscape)
    picture = widgets.landscape_rect(canvas)
    for lane in range(2):
        canvas.living(drawing(_draw_ripple, picture, lane))
    for number in range(len(_KOI)):
        canvas.living(drawing(_draw_koi, picture, number))
    for number in range(len(_SWALLOWS)):
        canvas.living(drawing(_draw_swallow, picture, number))
    canvas.living(drawing(_draw_songbird, picture))
    draw_petals(canvas, canvas.rect, count=14)


def _place(picture: FRect, x: float, y: float, size: float) -> FRect:
    scale = picture.w / _WIDTH
    return square(picture.topleft + Vector2(x, y) * scale, size * scale)


def _draw_songbird(canvas: Canvas, picture: FRect) -> None:
    centre, size = _PERCH
    canvas.image(
        f"common/songbird-{_LOOKS[int(canvas.time / 0.7) % len(_LOOKS)]}", _place(picture, *centre, size)
    )


def _draw_koi(canvas: Canvas, picture: FRect, number: int) -> None:
    colour, (x, y), (across, down), seconds, start = _KOI[number]
    turn = math.tau * (start + canvas.time / seconds)
    heading = Vector2(-across * math.sin(turn), down * math.cos(turn)) * seconds
    rect = _place(picture, x + across * math.cos(turn), y + down * math.sin(turn), 88)
    stroke = _STROKE[int(3 * canvas.time + number) % len(_STROKE)]
    canvas.image(f"common/koi-{colour}-{stroke}", rect, angle=6 * round(Vector2(0, -1).angle_to(heading) / 6))


def _draw_ripple(canvas: Canvas, picture: FRect, lane: int) -> None:
    count, age = divmod(canvas.time / _RIPPLE_SECONDS + 0.3 + lane / 2, 1)
    age = round(age * 40) / 40  # each size is a picture of its own
    rect = _place(picture, *_RIPPLES[(2 * int(count) + lane) % len(_RIPPLES)], 40 + 150 * age**0.7)
    canvas.image("common/ripple", box(rect.center, rect.w, rect.w / 3), alpha=min(6 * age, 1 - age))


def _draw_swallow(canvas: Canvas, picture: FRect, number: int) -> None:
    delay, height, size = _SWALLOWS[number]
    share = (canvas.time - 1 - delay) % _SWALLOWS_EVERY / _CROSSING
    if share < 1:
        dip = math.sin(1.5 * math.tau * share + number)
        stroke = _STROKE[int(11 * canvas.time + number) % len(_STROKE)] if dip > -0.3 else 2
        rect = _place(picture, (_WIDTH + 2 * size) * share - size, height + 34 * dip, size)
        canvas.image(f"common/swallow-{stroke}", rect)
