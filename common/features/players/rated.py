"""What the pages that show ratings share: reading the history, the people and the ratings, in that order."""

from abc import abstractmethod

from pygame import FRect

from common.features.history.records import Records, draw_reading
from common.storage import people
from common.storage.ratings import STEP_SECONDS, Ratings
from common.ui import widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.scene import Scene


class RatedPage(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.records = Records(app, self.look_up)
        self.people = people.People()
        self._ratings: Ratings | None = None
        self._outdated = False

    @property
    def ratings(self) -> Ratings | None:
        """Once they are up to date."""
        return self._ratings if self._ratings and self._ratings.ready and not self.records.reading else None

    @abstractmethod
    def refresh(self, ratings: Ratings) -> None:
        """The people and their ratings have been read anew."""

    def look_up(self) -> None:
        self.people = self.read_people()
        self._ratings = Ratings(self.records.entries, self.people)
        self._catch_up()

    def read_people(self) -> people.People:
        return people.load(self.records.entries)

    def uncovered(self) -> None:
        self._outdated = True

    def prepare(self, screen: FRect) -> None:
        if self._outdated:
            self._outdated = False
            self.records.read_again()
        elif not self._ratings and not self.records.reading:
            self.look_up()

    def update(self) -> None:
        self.records.update()
        if self._ratings and not self._ratings.ready:
            self._catch_up()

    def draw_waiting(self, canvas: Canvas, title: str) -> None:
        room = widgets.page(canvas, title, self.back)
        if self.records.reading or not self._ratings:
            self.records.draw_progress(canvas, room)
        else:
            draw_reading(canvas, room, self._ratings.share)

    def _catch_up(self) -> None:
        assert self._ratings
        self._ratings.catch_up(STEP_SECONDS)
        if self._ratings.ready:
            self.refresh(self._ratings)
        self.app.redraw(beneath=True)
