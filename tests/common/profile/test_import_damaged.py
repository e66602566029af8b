"""Damage to an earlier release's per-user folder costs only what the damaged file held."""

import contextlib
import errno
import json
from pathlib import Path

import pytest

from common.core import record
from common.features.games.page import GamesPage
from tests.support.driver import Driver, example
from tests.support.old_folders import (
    BOM,
    EXPECTED,
    INDEX,
    MAPLE,
    OLDEST,
    PAD,
    SCORES,
    figures,
    scores,
)
from tests.support.stored import opened, rows_of, told

DAILY = "history/20261230T021130Z-9afb612c228a.json"
COUNTED_PAD = "history/20261230T021137Z-a5e9cf93fdf2_4e4273eeecdd.box"
# Each small store, and the tables that may differ without it.
STORES = {
    "ratings.json": set(),
    "habits.json": {"habits"},
    "house.json": {"facts"},
    "puzzles.json": {"solved_puzzles", "people"},
    "kept.json": {"kept_positions"},
    "daily.json": {"daily_pars"},
    "joined/0.json": {"joined_tables"},
    PAD: {"score_pads", "people"},
}


@pytest.mark.parametrize("damage", [None, b'{"format":1,"peo', b"[" * 9999], ids=["missing", "cut", "deep"])
@pytest.mark.parametrize("name", STORES)
def test_a_store_that_is_damaged_or_missing_costs_only_what_it_held(old, whole, name, damage):
    (old / name).write_bytes(damage) if damage else (old / name).unlink()
    with opened() as profile:
        differing = {table for table, rows in rows_of(profile).items() if rows != whole[table]}
        named = [f"damaged: {Path(name).name}." in message for message in told(profile)]
    assert differing <= STORES[name]
    assert named == ([True] if damage and STORES[name] else [])


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("puzzles.json", "garden-908d6a00", "\\ud800"),
        ("players.json", "blossom", "\\ud800"),
        ("players.json", BOM, ""),
        ("daily.json", "[76,47]", f"[76,{10**30}]"),
        ("kept.json", '"loss":', '"loss":NaN,"was":'),
        ("kept.json", '"since":', '"since":"0001-01-01T00:00:00","was":'),
        ("house.json", '"volume":0', '"volume":900'),
        (PAD, '"ohanami"', '"chess"'),
    ],
)
def test_a_value_that_cannot_be_stored_counts_as_damage(old, name, before, after):
    (old / name).write_text((old / name).read_text("utf-8").replace(before, after), "utf-8")
    with opened() as profile:
        assert scores(profile) == SCORES
        assert [Path(name).name in message for message in told(profile)] == [True]


@pytest.mark.parametrize("damage", [None, b"{"])
def test_without_their_list_people_have_the_names_of_their_latest_games(old, damage):
    (old / "players.json").write_bytes(damage) if damage else (old / "players.json").unlink()
    with opened() as profile:
        people = profile.people
        assert {each.name for each in people.listed} == {"봄", "Maple B", "Mapel", "겨울"}
        assert [each.id for each in people.party] == [BOM, MAPLE]
        assert figures(profile, people.current) == EXPECTED["players"]["봄"]


@pytest.mark.parametrize("damage", [None, b"{"])
def test_without_the_settings_nobody_is_chosen_and_nothing_else_is_lost(old, damage):
    (old / "settings.json").write_bytes(damage) if damage else (old / "settings.json").unlink()
    with opened() as profile:
        assert profile.people.current.name == ""
        assert figures(profile, profile.people.get(BOM)) == EXPECTED["players"]["봄"]


@pytest.mark.parametrize(
    ("column", "value"),
    [
        (0, "another.json"),
        (1, "9999-12-31T23:59:59-23:00"),
        (2, "chess"),
        (3, "\0"),
        (4, [{"name": "a\0"}, {"name": "b"}]),
        (4, [{"name": "a", "bot": "\0"}, {"name": "b"}]),
        (4, [{"name": "a"}, {"name": "a"}]),
        (5, [[0], [7]]),
        (6, []),
        (6, [10**30, 0]),
        (7, [9]),
    ],
)
def test_a_game_is_replayed_if_its_line_of_the_index_is_not_valid(old, whole, column, value):
    first, *others = (old / INDEX).read_bytes().strip().splitlines()
    line = json.loads(first)
    line[column] = value
    (old / INDEX).write_bytes(b"\n".join([json.dumps(line).encode(), *others]))
    with opened() as profile:
        assert (rows_of(profile), told(profile)) == (whole, [])


def test_without_the_index_every_game_is_replayed(old, whole):
    (old / INDEX).unlink()
    with opened() as profile:
        assert (rows_of(profile), told(profile)) == (whole, [])


@pytest.mark.parametrize("indexed", [True, False])
@pytest.mark.parametrize(
    ("name", "damage"),
    [
        (OLDEST, lambda data: data[:300]),
        (OLDEST, lambda data: data.replace(b'"players": [', b'"players": [{"name": "a"}, ')),
        (DAILY, lambda data: data.replace(b'"bag": [', b'"bag": ["pebble", ')),
        (COUNTED_PAD, lambda data: b""),
    ],
)
def test_a_damaged_game_is_named_and_keeps_the_result_that_the_index_has(old, name, damage, indexed):
    (old / name).write_bytes(damage((old / name).read_bytes()))
    if not indexed:
        (old / INDEX).unlink()
    with opened() as profile:
        assert [Path(name).name in message for message in told(profile)] == [True]
        if indexed:
            assert scores(profile) == SCORES
            assert figures(profile, profile.people.current) == EXPECTED["players"]["봄"]
        else:
            assert len(scores(profile)) == len(SCORES) - 1


def test_a_file_that_may_never_be_read_does_not_keep_the_program_from_starting(old):
    (old / OLDEST).unlink()
    (old / OLDEST).mkdir()
    with opened() as profile:
        assert (scores(profile), len(told(profile))) == (SCORES, 1)


def test_a_failure_to_read_that_passes_loses_nothing(old, whole, monkeypatch):
    failures, usual = [OSError(errno.EIO, "Input/output error")], Path.open

    def fail_once(path, *arguments, **options):
        if path.name == "kept.json" and failures:
            raise failures.pop()
        return usual(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", fail_once)
    with opened() as profile:
        assert (rows_of(profile), told(profile), failures) == (whole, [], [])


@pytest.mark.parametrize(("stamp", "year"), [("99991231T235959Z", "2999"), ("00010101T000000Z", "1970")])
def test_the_history_lists_a_game_of_any_date(home, stamp, year):
    (home / "history").mkdir(parents=True)
    (home / "history" / f"{stamp}-0.json").write_bytes(record.dumps(example("garden-tie").record()))
    with contextlib.closing(Driver()) as window:
        window.show(GamesPage(window.app))
        assert f"{year}-" in window.text
