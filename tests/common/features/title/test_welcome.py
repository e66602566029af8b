"""What a newcomer is asked at the first launch."""

import pytest

from common.features.lessons.lesson import LessonTable
from common.features.title.welcome import NameQuestion, Welcome, greet
from common.saves.settings import load_settings
from tests.support.profiles import add_person
from tests.support.screens import owner, play_as, share_the_computer


def launch(window):
    window.app.home()
    window.app.settings.introduced = load_settings()[0].introduced
    greet(window.app)
    window.wait()


def test_the_name_is_asked_first_and_is_on_the_title_and_the_seat(window):
    launch(window)
    unnamed = owner(window)
    window.use("=민아", "<return>", "not now")
    assert owner(window) == unnamed._replace(name="민아") and "민아" in window.text.splitlines()
    window.use("play:garden", "start")
    assert window.scene.session.players[0].name == "민아"


@pytest.mark.parametrize(
    "steps", [["skip"], ["<escape>"], ["<return>"], ["=  ", "<return>"], ["=Min", "skip"]]
)
def test_the_name_can_be_skipped_and_is_not_asked_again(window, steps):
    launch(window)
    window.use(*steps)
    assert owner(window).name == "" and isinstance(window.scene, Welcome)
    launch(window)
    assert isinstance(window.scene, Welcome)


def test_a_name_that_is_listed_may_be_the_same_person(window):
    mina = add_person(window.profile, "Mina")
    launch(window)
    window.use("=mina", "done", "cancel")
    assert isinstance(window.scene, NameQuestion)
    window.use("done", "same")
    assert owner(window).id == mina.id and isinstance(window.scene, Welcome)


@pytest.mark.parametrize("prepare", [lambda window: play_as(window, "봄"), share_the_computer])
def test_no_name_is_asked_of_somebody_who_has_one_or_on_a_shared_computer(window, prepare):
    prepare(window)
    launch(window)
    assert isinstance(window.scene, Welcome)


@pytest.mark.parametrize("answer", ["not now", "learn:garden", "learn:ohanami"])
def test_the_lessons_are_offered_once(window, answer):
    launch(window)
    window.use("skip", answer)
    assert isinstance(window.scene, LessonTable) == answer.startswith("learn")
    launch(window)
    assert len(window.app.scenes) == 1


def test_both_questions_fit_and_can_switch_language(window):
    launch(window)
    assert window.audit() == []
    window.use("skip", "language")
    assert isinstance(window.scene, Welcome) and "나중에" in window.text
    assert window.audit() == []
