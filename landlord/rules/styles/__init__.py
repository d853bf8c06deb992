"""The styles of the game. Each has a definition: how a hand is dealt, bid, doubled and scored."""

from enum import StrEnum

from landlord.rules.styles.classic import Definition
from landlord.rules.styles.grab import Grab
from landlord.rules.styles.no_shuffle import NoShuffle
from landlord.rules.styles.wild import Wild

__all__ = ["DEFINITIONS", "Definition", "Style"]


class Style(StrEnum):
    """A style's name in settings and records. The catalogues word it as `style-NAME`."""

    CLASSIC = "classic"
    GRAB = "grab"
    NO_SHUFFLE = "no_shuffle"
    WILD = "wild"


DEFINITIONS = {
    Style.CLASSIC: Definition(),
    Style.GRAB: Grab(),
    Style.NO_SHUFFLE: NoShuffle(),
    Style.WILD: Wild(),
}
