"""What the advice claims about a move of Spring Garden, worked out again from the rule book's tables."""

from itertools import accumulate

from garden.board import CELLS, LINES, NEIGHBOURS
from garden.rules import Move

TABLES = {
    "garden": [("standard", 2), ("standard", 3), ("standard", 4), ("tournament", 3)]
    + [(f"solo-{level}", 1) for level in ("easy", "normal", "hard")],
    "ohanami": [("standard", 2), ("standard", 3), ("standard", 4)],
}
TRIANGLE = [0, *accumulate(range(1, 16))]
NTH = {"a first": 1, "a second": 2, "a third": 3, "a fourth": 4, "a fifth": 5, "a sixth": 6}


class GardenFacts:
    def __init__(self, state, move):
        self.state, self.move, self.after = state, move, state.play(move)
        position = self.position = state.position
        self.side = position.side_of(move.seat)
        self.own = position.tower_of(move.seat)
        self.rivals = {"pink", "blue", "green"} if position.seats in (1, 3) else {"pink", "blue"}
        self.rivals.remove(self.own)
        self.flocks = [b - a for a, b in zip(position.flocks, self.after.position.flocks, strict=True)]
        self.kept = list(state.hands[move.seat])
        self.kept.remove(move.tile)
        self.free = [cell for cell in NEIGHBOURS[move.cell] if not position.board[cell]]

    def count(self, state, tower, flower=None):
        """A flower in the tower's line through the move, koi included; by default the commonest."""
        if not flower:
            return max(
                self.count(state, tower, each) for each in ("primrose", "plumeria", "tulip", "bluebell")
            )
        (line,) = (line for line in LINES[tower] if self.move.cell in line)
        return sum((state.position.board[cell] or "").endswith(("koi", flower)) for cell in line)

    def gain(self, tower):
        return TRIANGLE[self.count(self.after, tower)] - TRIANGLE[self.count(self.state, tower)]

    def adds(self, tower, flower, points):
        count, name = NTH[str(flower.values["nth"])], str(flower.values["flower"])
        counted = self.count(self.after, tower, name) == self.count(self.after, tower) == count
        return counted and self.move.tile.endswith(("koi", name)) and points == self.gain(tower) > 0

    def blocks(self, tower, flower, count):
        others = [
            tile for seat, hand in enumerate(self.state.hands) if seat != self.move.seat for tile in hand
        ]
        may_come = any(tile.endswith(("koi", flower)) for tile in (*self.state.bag, *others))
        counted = self.count(self.state, tower, flower) == self.count(self.after, tower) == count
        return tower in self.rivals and counted and may_come

    def best_flock(self, position, cells):
        moves = (Move(self.move.seat, self.kept[0], cell) for cell in cells if not position.board[cell])
        return max(position.after(move).log[-1].flock for move in moves)

    def towers(self, whose):
        """Those whose lines the side of these seats scores."""
        if self.position.solo:
            return {(0,): ["pink"], (): ["blue", "green"]}[whose.seats]
        sides = [(0, 2), (1, 3)] if self.position.seats == 4 else [(0,), (1,), (2,)]
        return [("pink", "blue", "green")[sides.index(whose.seats)]]

    def spares(self, *sides):
        towers = {tower for whose in sides for tower in self.towers(whose)}
        return towers == self.rivals and not any(map(self.gain, towers))

    def scores_nothing(self, whose):
        return self.towers(whose) == [self.own] and self.flocks[self.side] == self.gain(self.own) == 0

    def claims(self):
        solo, mode = self.position.solo, self.position.mode
        return {
            "flock of {count}": lambda count: self.flocks[self.side] == count >= 2,
            "a flock of {count} for the rival": lambda count: solo and self.flocks[1] == count >= 2,
            "no flock for the rival": lambda: mode == "solo-hard" and self.flocks == [0, 0],
            "{flower} in {whose} line (+{points})": lambda whose, **rest: any(
                self.adds(tower, **rest) for tower in self.towers(whose)
            ),
            "blocks {whose} line of {count} {flower}s": lambda whose, flower, count: any(
                self.blocks(tower, str(flower), count) for tower in self.towers(whose)
            ),
            "nothing for {whose} lines": lambda whose: self.spares(whose),
            "nothing for {first} or {last} lines": lambda first, last: self.spares(first, last),
            "keeps the koi": lambda: "koi" in self.kept and self.move.tile != "koi",
            "sets up a flock of {count}": lambda count: (
                self.best_flock(self.after.position, self.free)
                == count
                > self.best_flock(self.position, CELLS)
            ),
            "leaves {count} places to go on": lambda count: (
                solo and len(self.after.position.cells_for("tanager-tulip")) == count
            ),
            "nothing for {whose} score": self.scores_nothing,
            "ends the game": lambda: not self.after.view(0).to_move,
            "a quiet move that adds nothing to {whose} score": self.scores_nothing,
        }
