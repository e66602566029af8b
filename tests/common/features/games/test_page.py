import os
from concurrent.futures import Future

from common import catalog
from common.features.games.page import GamesPage
from common.features.review.table import StudyTable
from common.features.unfinished.model import move_saved_games
from common.profile import house
from common.screens import routes
from tests.support.driver import AWKWARD_NAMES, SIZES, example
from tests.support.history import fill_history
from tests.support.profiles import add_person, past_games, store, write
from tests.support.saving import save
from tests.support.screens import behind_the_pin


def test_a_guests_record_is_kept_once_however_often_it_comes(profile):
    for _ in range(2):
        profile.finish_game(example("ohanami-shared-win").record(), lambda: None)
    assert [past.summary.winners for past in past_games(profile)] == [(0, 1)]


def test_opening_reads_only_the_chosen_record(window, monkeypatch):
    fill_history(window.profile, 300)
    opened, open_match = [], catalog.open_match
    monkeypatch.setattr(catalog, "open_match", lambda played: opened.append(played) or open_match(played))
    window.show(GamesPage(window.app))
    assert len(opened) == 1


def test_the_list_scrolls_through_thousands_of_games(window):
    fill_history(window.profile, 3000)
    listed, page = past_games(window.profile), window.show(GamesPage(window.app))

    def rows_in_view():
        """Checks that each shows its own game's scores."""
        rows = {int(key[6:]): target.rect for key, target in window.targets.items() if key[6:].isdigit()}
        written = window.written
        for index, rect in rows.items():
            scores = " : ".join(map(str, listed[index].summary.scores))
            assert scores in [each.text for each in written if rect.collidepoint(each.rect.center)]
        return list(rows)

    assert "Past (3,000)" in window.text and rows_in_view()[0] == 0
    for _ in range(14):
        window.key("page down")
        assert page.chosen.id == listed[rows_in_view()[-1]].id
    window.key("end")
    assert (rows_in_view()[-1], page.chosen.id) == (2999, listed[-1].id)
    assert window.audit(SIZES[:1]) == []
    window.key("delete")
    window.click("delete")
    assert (rows_in_view()[-1], page.chosen.id) == (2998, listed[-2].id)
    window.key("home")
    assert (rows_in_view()[0], page.chosen.id) == (0, listed[0].id)


def test_rated_casual_and_abandoned_games_stand_apart(window):
    profile = window.profile
    for name, moves, rated in (
        ("standard-2", None, True),
        ("tie", None, True),
        ("standard-3", None, False),
        ("tie", 5, False),
    ):
        store(profile, example(f"garden-{name}", moves), [profile.people.current], rated=rated)
    window.show(GamesPage(window.app))
    assert {"Rated (2)", "Casual (1)", "Abandoned (1)"} <= set(window.text.splitlines())
    window.click("kind:casual")
    assert "60 : 72 : 68" in window.text
    window.click("kind:rated")
    assert "3 players" not in window.text and "2 players" in window.text
    window.click("kind:abandoned")
    assert "· Abandoned" in window.text and "· Rated" not in window.text


def test_an_abandoned_or_unfinished_game_has_the_figure_that_the_table_showed(window):
    match = example("garden-standard-2", 20)
    shown = match.view(None).position.flocks
    window.sit(match)
    assert set(map(str, shown)) <= set(window.text.splitlines())
    window.app.home()
    store(window.profile, match)
    save(window.profile, example("garden-standard-2", 20))
    window.show(GamesPage(window.app))
    assert {" : ".join(map(str, shown)), *map(str, shown)} <= set(window.text.splitlines())
    assert past_games(window.profile)[0].summary.scores == shown  # which the commands print
    window.click("kind:unfinished")
    assert set(map(str, shown)) <= set(window.text.splitlines())


def test_a_rated_game_cannot_be_deleted_and_says_who_resigned(window):
    (match := example("garden-standard-2", 32)).resign(0)
    store(window.profile, match, [add_person(window.profile, "Ann")], rated=True)
    page = window.show(GamesPage(window.app))
    assert "Rated · Ann resigned" in window.text and window.targets["delete"].action is None
    window.key("delete")
    assert window.scene is page and window.audit(SIZES[:1]) == []


def test_the_list_opens_on_all_games_of_every_kind(window):
    for match in (example("garden-standard-3"), example("ohanami-standard-4"), example("garden-tie", 5)):
        store(window.profile, match)
    window.show(GamesPage(window.app))
    assert {"Past (3)", "60 : 72 : 68", "160 : 155 : 153 : 179"} <= set(window.text.splitlines())
    assert "· Abandoned" in window.text
    window.use("game", "game:ohanami")
    assert "Past (1)" in window.text and "60 : 72 : 68" not in window.text


def test_a_game_leads_to_its_review_and_sharing(window, monkeypatch):
    monkeypatch.setattr(window.app.runner, "submit_spare", lambda *call: Future())  # it need not finish
    store(window.profile, example("garden-solo-tie"))
    page = window.show(GamesPage(window.app))
    window.key("return")
    assert isinstance(window.scene, StudyTable)
    for key, scene in (("share", "SharePanel"), ("review", "StudyTable")):
        window.app.pop_to(page)
        window.wait()
        window.click(key)
        assert type(window.scene).__name__ == scene


def test_deleting_asks_first_and_leaves_no_name_behind(window, home):
    store(window.profile, example("garden-tie", names=["Secret"]))
    window.show(GamesPage(window.app))
    window.click("delete")
    window.key("return")
    assert len(past_games(window.profile)) == 1
    window.key("delete")
    window.click("delete")
    assert not any(b"Secret" in path.read_bytes() for path in home.glob("profile.db*"))
    assert "Every game that you finish is kept here." in window.text


def test_on_a_shared_computer_only_the_owner_deletes(window):
    store(window.profile, example("garden-tie"))
    write(window.profile, house.set_shared, True)
    page = window.show(GamesPage(window.app))
    window.key("delete")
    assert window.scene is page and "review" in window.targets and "delete" not in window.targets
    behind_the_pin(window)
    window.show(GamesPage(window.app))
    window.use("delete", "delete")
    assert past_games(window.profile) == []


def test_each_row_has_a_label(window):
    store(window.profile, example("garden-standard-3", names=["Ann"]))
    window.show(GamesPage(window.app))
    assert "Ann" in window.targets["games:0"].label and "60 : 72 : 68" in window.targets["games:0"].label


def test_a_game_whose_moves_are_lost_says_so_and_can_be_deleted(window):
    fill_history(window.profile, 3)
    write(window.profile, lambda db: db.execute("UPDATE records SET data = x'00' WHERE number = 3"))
    window.show(GamesPage(window.app))
    assert "only its result is left" in window.text and "review" not in window.targets
    assert window.audit(SIZES[:1]) == []
    window.click("delete")
    window.click("delete")
    assert len(past_games(window.profile)) == 2 and "review" in window.targets


def test_the_pages_are_tidy(window):
    fill_history(window.profile, 40)
    seated = [add_person(window.profile, name) for name in AWKWARD_NAMES]
    for name in ("ohanami-standard-4", "garden-standard-4"):
        store(window.profile, example(name), seated)
    window.show(GamesPage(window.app))
    for game in ("ohanami", "garden"):
        window.use("game", f"game:{game}")
        window.wait()
        assert window.audit() == []


def test_the_filter_offers_only_what_there_is(window):
    def filters():
        return {
            key.removeprefix("kind:") for key in window.targets if key.startswith("kind:") or key == "game"
        }

    window.use("night", "history")
    assert filters() == {"unfinished", "past"}
    store(window.profile, example("garden-tie"))
    window.wait()
    assert filters() == {"unfinished", "past", "rated", "casual", "abandoned"}
    save(window.profile, example("garden-standard-2", 4))
    move_saved_games(away=True)
    store(window.profile, example("ohanami-standard-4"))
    window.wait()
    assert filters() == {"unfinished", "put-away", "past", "rated", "casual", "abandoned", "game"}
    assert window.audit() == []
    window.use("kind:put-away", "all")
    assert filters() == {"unfinished", "past", "rated", "casual", "abandoned"}
    assert window.targets["kind:unfinished"].selected and "4 moves" in window.text


def test_continue_opens_on_the_unfinished_games_and_enter_resumes_the_newest(window):
    store(window.profile, example("garden-tie"))
    os.utime(save(window.profile, example("garden-standard-2", 4)).record, (1e9, 1e9))
    save(window.profile, example("garden-standard-2", 6))
    window.use(routes.Continue())
    assert {"Unfinished (2)", "Past (1)"} <= set(window.text.splitlines())
    window.key("delete")
    window.key("return")
    assert window.scene.session.authority.match.cursor == 6


def test_past_games_open_without_reading_the_unfinished_ones(window):
    slot = save(window.profile, example("garden-standard-2", 9))
    slot.record.write_bytes(slot.record.read_bytes()[:300])
    window.use("night", "history")
    assert isinstance(window.scene, GamesPage) and slot.exists
    window.use("kind:unfinished")
    window.wait()
    assert "cut off" in window.text
