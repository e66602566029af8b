"""Pages and dialogs as a screen reader meets them."""

from unittest.mock import Mock

from accesskit import Action, Role, Toggled

from common.core.phrase import Phrase
from common.screens import routes
from common.screens.dialog import Dialog
from common.ui.reading import reader as reading
from tests.support.driver import new_match
from tests.support.listener import Listener, words_of


def open_page(window, route):
    window.use(route)
    return Listener(window)


def test_a_reader_can_press_buttons_and_move_sliders(window):
    reader = open_page(window, routes.Settings())
    reader.ask(Action.CLICK, "Speed: Fast")
    assert window.app.settings.speed == "fast"
    assert (reader.focused.role, reader.focused.toggled) == (Role.RADIO_BUTTON, Toggled.TRUE)
    assert reader.nodes[reader.find("Speed: Instant")].toggled == Toggled.FALSE
    reader.ask(Action.INCREMENT, "Music")
    assert (reader.focused.numeric_value, reader.focused.max_numeric_value) == (10, 100)
    assert window.app.settings.music_volume == 10
    reader.ask(Action.FOCUS, "Back")
    assert window.focus == "back"


def test_a_field_tells_its_text_and_caret_and_takes_new_text(window):
    reader = open_page(window, routes.Join())
    reader.ask(Action.SET_VALUE, "Your name", "봄 Zoë")
    reader.press("end", "left")
    field = reader.focused
    (run,) = (reader.nodes[number] for number in field.children)
    assert (field.role, run.value, list(run.character_lengths)) == (
        Role.TEXT_INPUT,
        "봄 Zoë",
        [3, 1, 1, 1, 2],
    )
    assert field.text_selection.focus.character_index == 4


def test_a_dialog_has_its_question_as_name_and_hides_the_page_beneath(window):
    reader = Listener(window)
    window.show(Dialog(window.app, Phrase("Delete this game?"), Phrase("It is {name}", name="<b>%s")))
    reader.catch_up()
    dialog = reader.nodes[reader.find("Delete this game?", Role.DIALOG)]
    assert (dialog.is_modal, dialog.description) == (True, "It is <b>%s")
    assert not any("Ohanami" in words for words in reader.sent[-1])


def test_for_orca_a_dialog_is_a_pane_since_it_would_miss_announcements_there(window):
    reader = Listener(window)
    reader.for_orca = True
    window.show(Dialog(window.app, Phrase("Delete this game?"), Phrase("It is {name}", name="old")))
    window.wait(0.5)
    assert reader.find("Delete this game?", Role.PANE)


def test_orca_is_told_a_fields_text_as_its_description(window):
    reader = open_page(window, routes.Join())
    reader.for_orca = True
    reader.ask(Action.FOCUS, "Your name")
    window.type("Zoë")
    reader.press("backspace")
    assert (reader.focused.description, list(reader.focused.children)) == ("Zo", [])


def test_closing_a_seats_card_says_who_sits_there(window):
    window.use("play:garden")
    reader = Listener(window)
    window.use("seat:1", "kind:wren")
    reader.catch_up()
    assert reader.press("escape").startswith("Seat 2: Wren. ")


def test_a_page_is_read_out_as_it_opens_and_again_on_f3(window):
    reader = Listener(window)
    window.use(routes.Settings())
    words = "Confirm each move. A piece stays movable until you confirm it."
    assert words in reader.press("left ctrl", "left ctrl") + reader.press("left ctrl")
    assert reader.press("tab") == ""
    assert words in reader.press("f3")


def test_a_passing_message_is_announced_each_time_and_forgotten_at_the_next_key(window):
    reader = Listener(window)
    for _ in range(2):
        window.app.notify("Saved")
        window.wait(0.2)
    assert reader.announced[-2:] == ["Saved.", "Saved."]
    reader.press("left ctrl")
    assert "Saved." not in map(words_of, reader.nodes.values())


def test_while_no_reader_listens_nothing_is_worked_out_or_sent(window, monkeypatch):
    reader = Listener(window)
    reader.stop()
    monkeypatch.setattr(reading, "outline", outline := Mock())
    reader.updates.clear()
    window.sit(new_match("garden", ["human", "easy"]))
    window.use("<return>", "<return>", "<t>", "<f3>")
    assert (reader.updates, outline.called) == ([], False)
