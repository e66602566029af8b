"""The birds of this game's ladder."""

from common.core.ladder import USUAL

LADDER = USUAL
