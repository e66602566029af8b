"""The record reader: files as people keep them, damaged ones, and format 1 for good."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common import catalog
from common.core import deal_code, record
from common.core.errors import Refusal
from common.core.match import DamagedRecord
from common.saves.loading import load_match
from tests.support.paths import DATA

FORMAT_1 = DATA / "format-1"
SCORES = {
    "garden-standard": (64, 55),
    "garden-tournament": (61, 67),
    "garden-solo-easy": (32, 46),
    "garden-solo-normal": (18, 57),
    "garden-solo-hard": (18, 41),
    "ohanami-standard": (90, 100),
}
GARDEN = (FORMAT_1 / "garden-standard.json").read_text("utf-8")
OHANAMI = (FORMAT_1 / "ohanami-standard.json").read_text("utf-8")


def read(data):
    return catalog.open_match(record.loads(data))


def changed(text, **keys):
    return json.dumps(json.loads(text) | keys).encode()


@pytest.mark.parametrize("name", SCORES)
def test_format_1_keeps_its_scores_its_text_and_its_deal_code(name):
    data = (FORMAT_1 / f"{name}.json").read_bytes()
    match = read(data)
    assert match.view(None).sheet().scores == SCORES[name]
    assert json.loads(record.dumps(match.record())) == json.loads(data)
    assert deal_code.decode(deal_code.code_of(match)) == match.record().seed


def test_format_1_has_a_record_of_every_mode():
    games = map(catalog.load_game, catalog.GAME_IDS)
    assert set(SCORES) == {f"{game.id}-{mode.id}" for game in games for mode in game.modes}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end_reads_the_same(encoding, newline):
    assert record.loads(GARDEN.replace("\n", newline).encode(encoding)) == record.loads(GARDEN.encode())


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"garden"', '" Garden "'),
        ('"standard"', '"STANDARD"'),
        ('"master"', '"Master "'),
        ("-tulip", " - Tulip"),
        ('"koi"', '"ｋｏｉ"'),
        ('"d2"', '"\u00a0D2"'),
        ("봄", "\u1107\u1169\u11b7"),
    ],
)
def test_ids_and_names_may_be_typed_loosely(clean, typed):
    assert clean in GARDEN
    ours, theirs = read(GARDEN.encode()), read(GARDEN.replace(clean, typed).encode())
    assert (theirs.state, theirs.players) == (ours.state, ours.players)


def test_unknown_keys_are_ignored_and_survive_saving():
    data = json.loads(changed(GARDEN, café={"table": 3}))
    data["moves"][0]["clock"] = 12
    match = read(json.dumps(data, sort_keys=True).encode())
    assert match.state == read(GARDEN.encode()).state
    assert json.loads(record.dumps(match.record()))["café"] == {"table": 3}


def test_unknown_keys_never_make_a_save_too_large_to_read():
    played = replace(record.loads(GARDEN.encode()), extra={"notes": "봄" * 400_000})
    assert record.loads(record.dumps(played)).moves == played.moves


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "the record is empty"),
        (GARDEN.encode()[:-30], r"line \d+, column \d+: the record is cut off"),
        (GARDEN.encode()[: GARDEN.index("봄") + 1], "line 5, .* cut off"),
        (b"\x89PNG\r\n\x1a\n\xff\xff", "the text is not UTF-8"),
        (GARDEN.encode("cp949"), r"byte \d+: the text is not UTF-8; save the file as UTF-8"),
        (b"[]", "record must be an object"),
        (b'{"format": 1,}', "line 1, column 14: not valid JSON"),
        (changed(GARDEN, format=2), "format 2 is from a newer Spring Table"),
        (changed(GARDEN, format=True), "format must be a whole number, not true"),
        (changed(GARDEN, game="chess"), 'unknown game "chess"'),
        (changed(GARDEN, moves={}), "moves must be a list"),
        (changed(GARDEN, players=[{"name": "a"}, {"name": 7}]), "player 2: name must be text, not 7"),
        (changed(OHANAMI, deal={"deck": [1] * 120}), "deal: the deck must hold card 1 once"),
        (changed(GARDEN, notes="x" * record.MAX_BYTES), "larger than 1 MB"),
        (b"[" * 500_000, "nested more than 32 levels"),
        (b'{"a": [' * 16 + b"[]" + b"]}" * 16, "nested more than 32 levels"),
        (b'{"a": [' * 16 + b"]}" * 16, "format is missing"),
        (b'{"format": ' + b"9" * 9000 + b"}", "a number that is too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_with_its_place_and_cause(data, message):
    with pytest.raises(Refusal, match=message):
        read(data)


def test_an_illegal_move_leaves_the_legal_part():
    moves = json.loads(GARDEN)["moves"]
    moves[6]["cell"] = "d4"
    with pytest.raises(DamagedRecord, match=r"^move 7: d4 is the pond") as caught:
        read(changed(GARDEN, moves=moves))
    assert list(caught.value.legal_part.record().moves) == moves[:6]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("text", [GARDEN, OHANAMI], ids=["garden", "ohanami"])
def test_a_file_cut_off_anywhere_keeps_its_whole_moves(tmp_path, text, encoding):
    moves, start = json.loads(text)["moves"], text.index('"moves"')
    for cut in range(1, len(text) - 2, 97):
        (tmp_path / "cut.json").write_bytes(text[:cut].encode(encoding))
        with pytest.raises(Refusal, match=r"^line \d+, column \d+: the record is cut off") as caught:
            load_match(tmp_path / "cut.json")
        kept = caught.value.legal_part.record().moves if isinstance(caught.value, DamagedRecord) else ()
        assert list(kept) == moves[: text[start:cut].count("}")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_cut_off_inside_a_character_is_called_cut_off(encoding):
    data = GARDEN[: GARDEN.index("봄") + 1].encode(encoding)[:-1]
    with pytest.raises(Refusal, match=r"^line 5, column \d+: the record is cut off"):
        read(data)
    assert record.valid_beginning(data)["game"] == "garden"


def test_nothing_too_deep_is_rescued_from_a_damaged_file():
    with pytest.raises(Refusal, match="cut off"):
        record.valid_beginning(b'{"notes": ' + b"[" * 40 + b"]" * 40 + b', "mo')


@pytest.mark.parametrize(
    ("clean", "spoilt", "kept"),
    [("\n ]", ",\n ]", 34), ('},\n  {"seat": 1', '}\n  {"seat": 1', 1), ('"seat": 1', '"seat": \0\0', 1)],
)
def test_a_slip_in_the_json_keeps_the_moves_before_it(tmp_path, clean, spoilt, kept):
    (tmp_path / "game.json").write_bytes(GARDEN.replace(clean, spoilt).encode())
    with pytest.raises(DamagedRecord, match="not valid JSON") as caught:
        load_match(tmp_path / "game.json")
    assert caught.value.legal_part.cursor == kept


@pytest.mark.parametrize("text", [GARDEN, json.dumps(json.loads(GARDEN))], ids=["spread", "one line"])
def test_any_missing_closing_quote_is_named_with_its_place(text):
    for string in re.finditer('"[^"]*"', text):
        before = text[: string.end() - 1].split("\n")
        with pytest.raises(Refusal) as caught:
            read((text[: string.end() - 1] + text[string.end() :]).encode())
        place = f"line {len(before)}, column {len(before[-1]) + 1}"
        assert str(caught.value) == f"{place}: not valid JSON (a closing quote is missing)"


@pytest.mark.parametrize("mark", '"[]{:,')
def test_a_whole_record_that_lacks_any_one_mark_is_not_called_cut_off(mark):
    for found in re.finditer(re.escape(mark), GARDEN):
        with pytest.raises(Refusal, match="not valid JSON"):
            read((GARDEN[: found.start()] + GARDEN[found.end() :]).encode())


def test_a_long_run_of_accents_is_cut_before_it_is_composed():
    accents = "a" + "\u0301" * 120_000 + "\u0316" * 120_000  # composing them all would take minutes
    data = json.loads(GARDEN) | {"mode": accents, "players": [{"name": accents}]}
    played = record.loads(json.dumps(data, ensure_ascii=False).encode())
    assert (played.players[0].name, played.mode[0]) == ("á" + "\u0301" * 99, "á")


def test_names_lose_control_characters_and_absurd_length():
    players = [{"name": "\x1b[2J봄\u202e\n\ud800b"}, {"name": "w" * 500_000}]
    names = [player.name for player in record.loads(changed(GARDEN, players=players)).players]
    assert names == ["[2J봄 b", "w" * record.MAX_NAME]


def check_read_or_refused(data):
    """Any other exception fails. What is read must survive saving, and a refusal must be safe to print."""
    try:
        match = read(data)
    except Refusal as refusal:
        assert str(refusal).isprintable()
        assert len(str(refusal)) < 250
    else:
        again = read(record.dumps(match.record()))
        assert (again.state, again.players) == (match.state, match.players)


ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 130)
    | st.sampled_from([10**400, "koi", "d4", "ohanami", "solo-easy", "\x1b[2J", "\ud800"])
    | st.floats()
    | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)


@settings(max_examples=400)
@given(st.sampled_from([GARDEN, OHANAMI]), st.data())
def test_fuzzed_values(text, data):
    top = holder = json.loads(text)
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not isinstance(holder[key], dict | list) or data.draw(st.integers(0, 5)) == 5:
            break
        holder = holder[key]
    if data.draw(st.integers(0, 5)) == 5:
        del holder[key]
    else:
        holder[key] = data.draw(ANY_JSON)
    check_read_or_refused(json.dumps(top).encode())


@settings(max_examples=300)
@given(
    st.sampled_from(["utf-8", "utf-16", "cp949"]),
    st.integers(0, 6000),
    st.integers(0, 6000),
    st.binary(max_size=6),
)
def test_fuzzed_bytes(encoding, start, length, noise):
    data = GARDEN.encode(encoding)
    check_read_or_refused(data[:start] + noise + data[start + length :])


@pytest.mark.parametrize(
    ("emblem", "kept"), [("moon", "moon"), ("comet", "comet"), ("../x", None), (7, None)]
)
def test_an_emblem_is_kept_if_it_is_a_word_and_never_refuses_a_record(emblem, kept):
    data = {"format": 1, "game": "g", "mode": "m", "deal": {}, "moves": []}
    read = record.from_json(data | {"players": [{"name": "봄", "emblem": emblem}]})
    assert record.to_json(record.loads(record.dumps(read)))["players"][0].get("emblem") == kept


def test_the_keys_that_say_how_a_game_counts_survive_saving():
    keys = {"match_id": "0123456789abcdef", "rated": True, "hints": True, "played_on": True, "resigned": [1]}
    match = read(changed(GARDEN, moves=json.loads(GARDEN)["moves"][:8], **keys))
    assert (match.id, match.rated, match.hints, match.resigned) == (keys["match_id"], True, True, (1,))
    saved = json.loads(record.dumps(match.record()))
    assert {key: saved[key] for key in keys} == keys
    assert (saved["format"], match.record().extra) == (1, {})


@pytest.mark.parametrize(
    "note",
    [
        {"rated": "5 stars"},
        {"rated": 1},
        {"hints": ["d3"]},
        {"played_on": "Tuesday"},
        {"match_id": "../x"},
        {"resigned": "nobody"},
        {"resigned": [True]},
    ],
    ids=str,
)
def test_another_programs_note_under_one_of_those_keys_is_kept_and_means_nothing(note):
    played = record.loads(changed(GARDEN, **note))
    assert played == replace(record.loads(GARDEN.encode()), extra=note)
    assert json.loads(record.dumps(played)).items() >= note.items()


@pytest.mark.parametrize("seat", [-1, 2, 10**30])
def test_a_seat_that_does_not_exist_cannot_have_resigned(seat):
    with pytest.raises(Refusal, match="resigned: there is no seat"):
        read(changed(GARDEN, resigned=[seat]))


def test_a_seat_resigns_only_once():
    assert record.loads(changed(GARDEN, resigned=[1, 1])).resigned == (1,)


def test_a_persons_id_survives_saving_and_a_strange_one_is_dropped():
    players = [{"name": "봄", "id": "0123456789ab"}, {"name": "Zoë", "id": "../x"}]
    played = record.loads(record.dumps(record.loads(changed(GARDEN, players=players))))
    assert [player.id for player in played.players] == ["0123456789ab", None]
