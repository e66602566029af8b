"""An outline as AccessKit's nodes."""

from collections.abc import Callable, Iterator

from accesskit import Action, Node, Rect, Role, TextPosition, TextSelection, Toggled

from common.i18n import _
from common.ui.controls import Key
from common.ui.reading.outline import BOARD, Element, Outline

Number = Callable[[Key], int]  # gives each key its node's id

SCREEN, PAGE = ("screen",), ("page",)
_ROLES = {
    "text": Role.LABEL,
    "heading": Role.HEADING,
    "button": Role.BUTTON,
    "switch": Role.BUTTON,
    "radio": Role.RADIO_BUTTON,
    "slider": Role.SLIDER,
    "field": Role.TEXT_INPUT,
    "list": Role.LIST_BOX,
    "item": Role.LIST_BOX_OPTION,
    "place": Role.CELL,
    "scrollbar": Role.SCROLL_BAR,
}


def nodes(shown: Outline, number: Number, *, for_orca: bool) -> Iterator[tuple[int, Node]]:
    """Every node from PAGE down.

    Text lies beside the pane of controls, since Orca would read all of it whenever the focus came in. Orca 43
    cannot read a field's characters from AccessKit, so it is given them as the field's description.
    """
    children: dict[Key, list[int]] = {}
    for element in shown.elements:
        is_text = element.role in ("text", "heading") and not element.focusable
        children.setdefault(PAGE if is_text else element.parent, []).append(number(element.key))
    if BOARD in children:  # it goes while it turns, and one change is quicker for a reader than dozens
        board = Node(Role.GROUP)
        board.set_children(children[BOARD])
        children.setdefault(None, []).append(number(BOARD))
        yield number(BOARD), board
    page = Node(Role.GENERIC_CONTAINER)
    page.set_children([*children.get(PAGE, []), number(SCREEN)])
    yield number(PAGE), page
    screen = Node(Role.DIALOG if shown.dialog else Role.PANE)
    screen.set_label(shown.title)
    screen.set_children(children.get(None, []))
    if shown.dialog:
        screen.set_modal()
        news = (line.words for line in shown.lines if line.announced and line.words != shown.title)
        screen.set_description("\n".join(news))
    yield number(SCREEN), screen
    for element in shown.elements:
        node = _node(element)
        node.set_children(children.get(element.key, []))
        if element.role == "field" and for_orca:
            node.set_description(element.value or element.description or _("empty"))
        elif element.role == "field":
            yield _text_run(element, node, number(("text of", element.key)))
        yield number(element.key), node


def _node(element: Element) -> Node:
    node = Node(_ROLES[element.role])
    (node.set_value if element.role == "text" else node.set_label)(element.name)
    node.set_bounds(_rect(element))
    if element.description:
        node.set_description(element.description)
    if not element.enabled:
        node.set_disabled()
    if element.focusable:
        node.add_action(Action.FOCUS)
    if element.clickable:
        node.add_action(Action.CLICK)
    if element.role == "item":
        node.set_selected(element.selected)
    elif element.role in ("switch", "radio") or (element.role == "button" and element.selected):
        node.set_toggled(Toggled.TRUE if element.selected else Toggled.FALSE)
    if element.role in ("slider", "scrollbar"):
        _set_range(node, element)
    return node


def _set_range(node: Node, element: Element) -> None:
    node.add_action(Action.INCREMENT)
    node.add_action(Action.DECREMENT)
    if element.highest:
        node.set_numeric_value(int(element.value))
        node.set_min_numeric_value(0)
        node.set_max_numeric_value(element.highest)
    else:  # its value is words, which every system speaks as part of a name
        node.set_label(", ".join(filter(None, [element.name, element.value])))


def _text_run(element: Element, field: Node, number: int) -> tuple[int, Node]:
    """A field's characters, which let a reader follow the caret."""
    run = Node(Role.TEXT_RUN)
    run.set_value(element.value)
    run.set_character_lengths([len(character.encode()) for character in element.value])
    run.set_bounds(_rect(element))
    field.set_children([number])
    field.add_action(Action.SET_VALUE)
    field.set_text_selection(TextSelection(*(TextPosition(number, index) for index in element.selection)))
    return number, run


def _rect(element: Element) -> Rect:
    left, top, width, height = element.box
    return Rect(left, top, left + width, top + height)
