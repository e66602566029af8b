"""What a screen reader would call the controls of the tables and the score pads."""

from common import catalog
from common.i18n import say, sentence
from common.screens import routes
from garden.pieces import tile_name
from ohanami.pieces import COLOUR_NAMES, colour_of
from tests.support.driver import example, new_match


def labels(window, prefix):
    return [name for key, name in window.names.items() if str(key).startswith(prefix)]


def test_a_place_is_named_with_its_tile_in_the_language_of_the_moment(window):
    match = example("garden-standard-2", 4)
    move = match.steps[-1][0]
    window.sit(match)
    assert window.names[f"cell:{move.cell}"] == f"{move.cell}, {tile_name(move.tile)}"
    window.key("f2")
    assert window.names[f"cell:{move.cell}"] == f"{move.cell}, {say(tile_name(move.tile))}"
    assert not window.names[f"cell:{move.cell}"].isascii()


def test_tiles_are_named_only_once_the_curtain_is_lifted(window):
    match = new_match("garden", ["human", "human"])
    window.sit(match)
    assert labels(window, "hand:") == []
    window.use("curtain", "hand:1")
    hand = match.view(match.waiting()[0]).hand
    assert labels(window, "hand:") == [sentence(tile_name(tile)) for tile in hand]
    assert [window.targets[key].selected for key in ("hand:0", "hand:1")] == [False, True]


def test_only_a_player_s_own_cards_are_named_and_a_picked_one_is_selected(window):
    match = new_match("ohanami", ["human", "human"])
    window.sit(match)
    assert labels(window, "card:") == []
    window.click("curtain")
    hand = match.state.hands[window.scene.table.view.seat]
    assert set(labels(window, "card:")) == {f"{card} {COLOUR_NAMES[colour_of(card)]}" for card in hand}
    window.click(f"card:{hand[-1]}")
    assert [card for card in hand if window.targets[f"card:{card}"].selected] == [hand[-1]]
    assert window.names["garden:1:2"] == "Seat 1, Garden 3: empty"


def test_each_figure_of_a_score_pad_has_a_name_of_its_own_and_its_value(window):
    window.use(routes.NewScorePad(catalog.load_game("ohanami")), "score", "<3>")
    figure = window.targets["figure:0"]
    assert (figure.role, figure.value, figure.selected) == ("field", "3", True)
    assert figure.label.startswith("After round 1: ")
    assert len(set(labels(window, "figure:"))) == len(labels(window, "figure:"))
