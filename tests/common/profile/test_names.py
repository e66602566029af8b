"""A bot's name, and an unnamed person's, in the language of whoever reads it."""

import json

import pygame
import pytest
from msgspec import structs

from common import i18n
from common.bots.worker import InProcess
from common.core.budget import LEVELS
from common.core.players import RIBBONS
from common.core.record import Player
from common.features.phone.site import PhoneSite, files
from common.net import messages
from common.profile.names import shown_name, told_apart
from common.screens import routes
from common.session import notices
from common.session.clients import guest_player
from common.session.names import default_name, short, shown_sheet
from common.ui import art
from common.ui.portraits import portrait
from tests.support.network import FullTable, seated
from tests.support.profiles import store
from tests.support.review import quick_judge  # noqa: F401
from tests.support.screens import owner, play_saved, seated_example

STORED = (Player("참가자 1"), Player("참새", "easy"), Player("Sparrow 2", "easy"), Player("Hal", "easy"))
READ = {
    "en": ["Player 1", "Sparrow", "Gold Sparrow", "Hal"],
    "ko": ["참가자 1", "참새", "노랑 참새", "Hal"],
}
LANGUAGES = pytest.mark.parametrize("language", i18n.LANGUAGES)


def read_in(language, players):
    with i18n.speaking(language):
        return list(map(shown_name, players))


def assert_named_in_both_languages(window):
    for language, other in (("en", "ko"), ("ko", "en")):
        assert [name for name in READ[language][:3] if name not in window.text] == []
        assert [name for name in (*READ[other][:3], "Sparrow 2", "참새 2") if name in window.text] == []
        window.key("f2")


@LANGUAGES
def test_a_stored_name_is_read_in_the_readers_language(language):
    assert read_in(language, STORED) == READ[language]


def test_a_name_that_somebody_chose_is_kept():
    chosen = [Player("Sparrow"), Player("Crane", "easy"), Player("Heron", "master"), Player("Jay", "other")]
    assert read_in("ko", chosen) == ["Sparrow", "Crane", "Heron", "Jay"]


@LANGUAGES
@pytest.mark.parametrize("level", LEVELS)
def test_four_birds_of_a_kind_differ_in_their_first_letters_and_their_portraits(level, language):
    birds = told_apart([Player(default_name(0, level), level)] * 4)
    assert len({short(name, 4) for name in read_in(language, birds)}) == 4
    assert (
        len({pygame.image.tobytes(art.picture(portrait(bird, 0), (22, 22)), "RGBA") for bird in birds}) == 4
    )


@LANGUAGES
@pytest.mark.parametrize(
    "other", [Player("참새"), Player("참새", "easy"), Player("노랑 참새"), Player("Sparrow", "hard")]
)
def test_a_bird_is_told_from_its_name_in_another_language(other, language):
    players = told_apart([other, Player("Sparrow", "easy"), Player("Sparrow", "easy")])
    assert len(set(read_in(language, players))) == 3


def test_a_bird_that_joins_is_told_from_one_that_was_named_in_another_language():
    joined = guest_player(Player("", "easy"), 1, [Player("참새", "easy"), Player("")])
    assert (joined.name, shown_name(joined)) == ("Sparrow 2", "Gold Sparrow")


def test_a_bird_with_a_ribbon_is_not_addressed_as_a_person():
    with i18n.speaking("ko"):
        names = [f"{i18n.say(ribbon)} 멧비둘기" for ribbon in RIBBONS.values()]
    names += [short(name, 10) for name in names]
    assert list(map(i18n.addressed, names)) == names
    assert i18n.addressed("보라") == "보라 님"


@pytest.mark.parametrize("game", ["garden", "ohanami"])
def test_a_game_in_progress_follows_f2_and_its_record_keeps_its_names(window, game):
    session = play_saved(window, seated_example(f"{game}-standard-3", STORED[:3], 0))
    assert_named_in_both_languages(window)
    assert [player.name for player in session.record().players[1:]] == ["참새", "Sparrow 2"]


def test_the_history_and_the_study_table_follow_f2(window):
    players = [owner(window).player, *STORED[1:3]]
    store(window.profile, seated_example("garden-standard-3", players))
    window.use(routes.Games())
    assert_named_in_both_languages(window)
    window.click("review")
    assert_named_in_both_languages(window)


def test_whoever_resigned_is_named_in_the_readers_language():
    match = seated_example("garden-standard-2", STORED[:2], 8, resigned=(0,))
    assert i18n.say(shown_sheet(match).tie_break) == "Player 1 resigned."


@LANGUAGES
def test_a_phone_reads_the_names_in_its_own_language(language):
    match, remote = seated("ohanami", "remote,easy,easy,easy")
    match.players = STORED
    snapshot = FullTable(match, remote).seen_by(0)
    snapshot = structs.replace(
        snapshot, seats=(structs.replace(snapshot.seats[0], name="참가자 1"), *snapshot.seats[1:])
    )
    page = json.loads(messages.encode(PhoneSite(InProcess()).page(snapshot, None, language)))
    assert [seat["name"] for seat in page["seats"]] == READ[language]
    assert [side["name"] for side in page["play"]["sides"]] == READ[language]
    pictures = {f"/art/{name}.svg" for seat in page["seats"][:3] for name in seat["portrait"].split("+")}
    assert len(pictures) == 3 and pictures <= set(files())


def test_a_notice_that_stays_up_follows_the_language():
    snapshot = FullTable(*seated("garden", "remote,remote")).seen_by(1)
    away = structs.replace(snapshot.seats[0], name="참가자 1", presence="absent")
    notice = notices.delay(structs.replace(snapshot, seats=(away, snapshot.seats[1])), hosting=False)
    assert i18n.say(notice) == "Waiting for Player 1 to return…"
    with i18n.speaking("ko"):
        assert "참가자 1 님" in i18n.say(notice)
