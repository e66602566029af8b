from common.storage import kept, people
from common.storage.kept import Kept

from tests.support.driver import example

SCREENS = {"PuzzlesPage", "PuzzleTable", "SolutionSheet", "RetryTable"}


def solve_with_help(finger):
    table = finger.window.scene
    while finger.screen == "PuzzleTable":
        step = table.attempt.match.cursor
        if table.attempt.choosing:
            finger.tap("hint")
        finger.play_on(lambda step=step: table.attempt.match.cursor > step or finger.screen != "PuzzleTable")
    finger.until("SolutionSheet")


def walk(finger):
    game = example("garden-standard-2", 3)
    before = example("garden-standard-2", 2).record()
    kept.add(people.current(finger.window.app.settings), Kept.new(before, game.record().moves[-1], 3, 2.5))
    finger.tap("puzzles", "game:ohanami", "solve", "hint", "back", "game:garden", "level:2", "puzzle:2")
    solve_with_help(finger)
    finger.tap("next", "back")
    finger.tap("level:kept", "retry")
    finger.play_on(lambda: finger.window.scene.verdict)
    finger.tap("again", "back", "remove", "option:0", "back")
