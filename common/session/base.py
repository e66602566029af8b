"""What the table screen needs of a game in progress, wherever that game is kept."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from common.core.game import AnyGame, Move, View
from common.core.phrase import Phrase
from common.core.record import Player, Record
from common.storage.settings import Help


@dataclass(frozen=True)
class Question:
    """Something that the people at this screen must agree to or refuse."""

    phrase: Phrase
    answer: Callable[[bool], None]


class Session(ABC):
    """A screen reads these again whenever `revision` has changed."""

    game: AnyGame
    mode: str
    players: tuple[Player, ...]
    local: tuple[int, ...]  # the seats of the people at this screen

    def __init__(self) -> None:
        self.revision = 0
        self.notices: list[Phrase] = []  # the screen shows each once, and removes it
        self.question: Question | None = None
        self.trouble: Phrase | None = None  # shown for as long as it lasts, such as a lost connection
        self.help: Help | None = None  # the table's setting, where it is not this screen's to choose
        self.successor: Session | None = None  # the rematch, once it has begun

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """The view of a local seat, or an onlooker's."""

    @abstractmethod
    def waiting(self) -> tuple[int, ...]:
        """The seats that have yet to move, in the order to ask them."""

    @abstractmethod
    def pending(self, seat: int) -> Move | None:
        """A local seat's secret move that waits for the others'."""

    @abstractmethod
    def submit(self, move: Move) -> None:
        """Raises Refusal."""

    @abstractmethod
    def withdraw(self, seat: int) -> None: ...

    @abstractmethod
    def poll(self, *, ready: bool) -> None:
        """Called every step. Other seats' moves arrive one at a time, and only when the screen is ready."""

    @abstractmethod
    def can_undo(self) -> bool: ...

    @abstractmethod
    def undo(self) -> None:
        """Go back to the last decision made at this screen, asking the others first where that is fair."""

    @abstractmethod
    def can_redo(self) -> bool: ...

    @abstractmethod
    def redo(self) -> None: ...

    @abstractmethod
    def mark_assisted(self) -> None: ...

    @abstractmethod
    def record(self) -> Record | None:
        """The record, if this screen may have it."""

    @abstractmethod
    def rematch(self, *, same_deal: bool = False) -> None:
        """Ask for another game with everyone moved on one seat. It appears as `successor`."""

    @abstractmethod
    def close(self) -> None: ...
