"""What the tests of Spring Garden's table share."""

from common.ui.drawing import Drawing
from garden.ui.table import marks
from garden.ui.table.hand import slots


def moves(screen):
    return screen.session.record().moves


def gesture(screen, index=0):
    """The targets that make one of the legal moves."""
    view = screen.table.view
    move = view.legal_moves()[index]
    return f"hand:{slots(view).index(move.tile)}", f"cell:{move.cell}"


def drawn(window, paint):
    table = window.scene.table
    items = table.controller.compose(table.now).items
    return [item for item in items if isinstance(item, Drawing) and item.paint is paint]


def gains(window):
    """How many towers' lines say what the aimed move adds to them."""
    return len(drawn(window, marks.draw_gain))
