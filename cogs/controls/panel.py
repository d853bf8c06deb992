"""The controls with which a player takes a turn."""

from functools import lru_cache
from typing import Annotated, Literal

import discord
from pydantic import Field, PlainValidator

from cogs.controls.base import Colour, Menu, Number, UnknownControl, option
from cogs.controls.table import TableButton, TurnButton
from cogs.messages.layout import Component
from data.locales import Catalogue, words
from landlord.host.selection import Selection
from landlord.rules import BIG_JOKER, SMALL_JOKER, Bid, Cards, Double, Kind, Play


class BidButton(TurnButton, name="bid"):
    """Bids these points, or with 0 makes no bid."""

    points: Annotated[int, Field(ge=0, le=3)]

    def label(self, say: Catalogue) -> str:
        return words.action(say, Bid(self.points))


class DoubleButton(TurnButton, name="double"):
    """Doubles, or does not."""

    doubled: bool

    def label(self, say: Catalogue) -> str:
        return words.action(say, Double(self.doubled))


class PlayButton(TurnButton, name="play", colour=Colour.GREEN):
    """Lays the selection. It names no cards, since taps may be on their way that are not shown."""

    cards: Annotated[Cards, PlainValidator(Cards.parse)] = Cards()
    kind: Kind | Literal[""] = ""
    """These two are filled only in the first release's buttons."""


class PassButton(TurnButton, name="pass", colour=Colour.RED):
    """Lays nothing."""


class RankButton(TableButton, name="rank", commits=False):
    """Selects one more card of a rank."""

    rank: Annotated[int, Field(ge=0, le=BIG_JOKER)]

    def counting(self, say: Catalogue, held: int, taken: int) -> Component:
        label = _rank_label(say, self.rank, held, taken)
        return self.labelled(label, enabled=held > 0, colour=Colour.BLUE if taken else None)


class PlayMenu(Menu, name="pick", commits=False):
    """Selects a whole play."""

    table_id: Number
    shown: str
    """The selection. A new id for each one makes the client forget what it last picked."""

    @classmethod
    def showing(cls, table_id: int, selection: Selection) -> "PlayMenu":
        return cls(table_id, f"{selection.cards}/{selection.kind or ''}")

    @classmethod
    def selection_in(cls, message: discord.Message) -> Selection | None:
        """What a message shows as selected. None if it has no such menu."""
        first = message.components[0] if message.components else None
        menu = first.children[0] if isinstance(first, discord.ActionRow) else None
        if not isinstance(menu, discord.SelectMenu) or not menu.custom_id.startswith(cls.name):
            return None
        cards, _, kind = cls.read(menu.custom_id).shown.partition("/")
        return Selection(Cards.parse(cards), Kind(kind) if kind else None)

    @staticmethod
    @lru_cache(maxsize=8192)
    def option(say: Catalogue, play: Play) -> Component:
        return option(words.play(say, play), f"{play.cards}:{play.kind}")

    @staticmethod
    def read_option(value: str) -> Selection:
        try:
            cards, kind = value.split(":")
            return Selection(Cards.parse(cards), Kind(kind))
        except ValueError:
            raise UnknownControl("no such play") from None


class HintButton(TableButton, name="hint", colour=Colour.BLUE, commits=False):
    """Selects the AI's next idea."""


class ClearButton(TableButton, name="clear", commits=False):
    """Drops the selection."""


class SortButton(TableButton, name="sort"):
    """Orders the hand the other way."""


class MoreButton(TableButton, name="more", commits=False):
    """Turns the panel to its settings."""


class BackButton(TableButton, name="back", colour=Colour.BLUE, commits=False):
    """Turns the panel back to the cards."""


class AutoplayButton(TableButton, name="autoplay"):
    """Hands the seat to the AI, or takes it back."""

    turns_on: bool

    def label(self, say: Catalogue) -> str:
        return words.setting(say, self.name, not self.turns_on)


@lru_cache(maxsize=1024)
def _rank_label(say: Catalogue, rank: int, held: int, taken: int) -> str:
    if rank < SMALL_JOKER:
        face = words.FACES[rank]
    else:
        face = say("big-joker-short" if rank == BIG_JOKER else "small-joker-short")
    # Even an empty rank has its counts, so that the buttons keep their widths and places.
    return f"{face} ({taken}/{held})"
