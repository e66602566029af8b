from common.features.review import kept
from common.features.review.judging import decisions
from common.features.review.kept import Kept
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
    game, profile = example("garden-standard-2", 3), finger.window.profile
    profile.write(kept.add, profile.people.current.id, Kept.of(game, decisions(game)[-1], 2.5))
    finger.tap("more:ohanami", "puzzles", "solve", "hint", "back", "back")
    finger.tap("more:garden", "puzzles", "level:2", "puzzle:2")
    solve_with_help(finger)
    finger.tap("next", "back")
    finger.tap("level:kept", "retry")
    finger.play_on(lambda: finger.window.scene.verdict)
    finger.tap("again", "back", "remove", "remove", "back")
