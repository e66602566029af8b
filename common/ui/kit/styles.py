"""The named styles of text. A screen chooses one by what the text is for."""

from typing import NamedTuple

from common.ui import theme


class Style(NamedTuple):
    size: float
    bold: bool = False
    colour: theme.Colour = theme.INK


TITLE = Style(theme.TITLE, bold=True)  # the one name or figure that a screen is about
HEADING = Style(theme.HEADING, bold=True)  # of a page or a dialog
SUBHEADING = Style(theme.LARGE, bold=True)
LABEL = Style(theme.BODY, bold=True)  # of a control or a row
BODY = Style(theme.BODY)
CAPTION = Style(theme.SMALL, colour=theme.SOFT)
