from common.features.puzzles import model
from common.features.puzzles.puzzle_file import shipped
from common.features.review import kept
from common.features.review.judging import decisions
from common.features.review.kept import Kept
from tests.support.driver import example

SCREENS = {"PuzzlesPage", "PuzzleTable", "OutcomeSheet"}


def solve_with_help(finger):
    table = finger.window.scene
    while finger.screen == "PuzzleTable":
        step = table.attempt.match.cursor
        if table.attempt.choosing:
            finger.tap("hint")
        finger.play_on(lambda step=step: table.attempt.match.cursor > step or finger.screen != "PuzzleTable")
    finger.until("OutcomeSheet")


def walk(finger):
    game, profile = example("garden-standard-2", 3), finger.window.profile
    person = profile.people.current.id
    profile.write(kept.add, person, Kept.of(game, decisions(game)[-1], 2.5))
    profile.write(model.record_try, person, shipped("garden")[65], model.today(), False)
    finger.tap("more:ohanami", "puzzles", "solve", "hint", "back", "back")
    finger.tap("more:garden", "puzzles", "queued:1")
    solve_with_help(finger)
    finger.tap("next")
    finger.play_on(lambda: finger.screen != "PuzzleTable")
    finger.tap("back", "back", "remove:0", "remove", "back")
