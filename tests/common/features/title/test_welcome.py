"""What a newcomer is asked at the first launch."""

import pytest

from common.features.lessons.lesson import LessonTable
from common.features.title.welcome import Welcome, greet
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
    window.use("=민아", "not now")
    assert owner(window) == unnamed._replace(name="민아") and "민아" in window.text.splitlines()
    window.use("play:garden", "start")
    assert window.scene.session.players[0].name == "민아"


@pytest.mark.parametrize("steps", [["not now"], ["<escape>"], ["<return>", "<return>"], ["=  ", "not now"]])
def test_the_name_can_be_skipped_and_is_not_asked_again(window, steps):
    launch(window)
    window.use(*steps)
    assert owner(window).name == "" and not isinstance(window.scene, Welcome)
    launch(window)
    assert len(window.app.scenes) == 1


def test_enter_alone_leads_from_the_name_into_a_lesson(window):
    launch(window)
    window.use("=Mina", "<return>", "<return>")
    assert owner(window).name == "Mina" and isinstance(window.scene, LessonTable)


def test_a_name_that_is_listed_may_be_the_same_person(window):
    mina = add_person(window.profile, "Mina")
    launch(window)
    window.use("=mina", "not now", "cancel")
    assert isinstance(window.scene, Welcome)
    window.use("not now", "same")
    assert owner(window).id == mina.id and len(window.app.scenes) == 1


@pytest.mark.parametrize("prepare", [lambda window: play_as(window, "봄"), share_the_computer])
def test_no_name_is_asked_of_somebody_who_has_one_or_on_a_shared_computer(window, prepare):
    prepare(window)
    launch(window)
    assert isinstance(window.scene, Welcome) and "name" not in window.targets


@pytest.mark.parametrize("answer", ["not now", "learn:garden", "learn:ohanami"])
def test_the_lessons_are_offered_once(window, answer):
    launch(window)
    window.use(answer)
    assert isinstance(window.scene, LessonTable) == answer.startswith("learn")
    launch(window)
    assert len(window.app.scenes) == 1


def test_it_fits_and_can_switch_language(window):
    launch(window)
    window.use("language")
    assert isinstance(window.scene, Welcome) and "바로 시작하기" in window.text
    assert window.audit() == []
