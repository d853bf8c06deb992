"""The controls with which a player takes a turn."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal, Self

import discord
from pydantic import Field, PlainValidator

from cogs.kit.controls import Colour, Menu, Number, UnknownControl, option
from cogs.kit.layout import Component
from cogs.table.controls import TableButton, TurnButton
from data.locales import Catalogue, words
from landlord.players.selection import Selection
from landlord.rules import BIG_JOKER, RANKS, SMALL_JOKER, TWO, Cards, Double, Kind, Play

# By the number of cards.
_SELECTED = ("", *"❶❷❸❹")
_NOT_SELECTED = ("", *"①②③④")
_LONGEST_RANK_LABEL = 4


class BidButton(TurnButton, name="bid"):
    """Bids these points, or with 0 makes no bid. Its label depends on the style."""

    points: Annotated[int, Field(ge=0, le=3)]


class DoubleButton(TurnButton, name="double"):
    """Doubles the stake this many times."""

    doubled: Annotated[int, Field(ge=0, le=2)]

    def label(self, say: Catalogue) -> str:
        return words.action(say, Double(self.doubled))


class OpenHandButton(TurnButton, name="open", caption="open-hand", colour=Colour.RED):
    """Lays the Landlord's cards face up."""


class PlayButton(TurnButton, name="play", colour=Colour.GREEN):
    """Lays the selection. It names no cards, since taps may be on their way that are not shown."""

    cards: Annotated[Cards, PlainValidator(Cards.parse)] = Cards()
    kind: Kind | Literal[""] = ""
    """These two are filled only in the first release's buttons."""


class OneTapButton(TurnButton, name="lay", colour=Colour.GREEN, optional="rank"):
    """Lays these cards at once, whatever is selected."""

    cards: Annotated[Cards, PlainValidator(Cards.parse)]
    kind: Kind
    rank: Annotated[int, Field(ge=0, le=TWO)] | None = None

    @classmethod
    def laying(cls, table_id: int, stamp: str, play: Play) -> Self:
        return cls(table_id, stamp, play.cards, play.kind, Selection.of(play).rank)

    @property
    def selection(self) -> Selection:
        return Selection(self.cards, self.kind, self.rank)

    @staticmethod
    def label_in_full(say: Catalogue, play: Play, wild: int | None) -> str:
        if play.is_bomb or play.rank >= SMALL_JOKER:
            return OneTapButton.label_by_rank(say, play, wild)
        gap = " " if any(len(_face(say, rank)) > 1 for rank in play.meaning) else ""
        wings = gap.join(_face(say, rank) for rank in play.wings)
        _, marked_wings = words.laid(say, play, wild)
        wings += words.WILD_MARK * "".join(marked_wings).count(words.WILD_MARK)
        return f"▶ {words.body_in_short(say, play, wild, gap)}{'+' if wings else ''}{wings}"

    @staticmethod
    def label_by_rank(say: Catalogue, play: Play, wild: int | None) -> str:
        if play.kind is Kind.ROCKET:
            return "▶ 🚀"
        if play.rank >= SMALL_JOKER:
            return f"▶{_joker(say, play.rank)}"
        mark = words.WILD_MARK if wild is not None and play.cards.count(wild) else ""
        return f"▶{'💣' if play.is_bomb else '' if mark else ' '}{words.FACES[play.rank]}{mark}"


class PassButton(TurnButton, name="pass", colour=Colour.RED):
    """Lays nothing."""


class RankButton(TableButton, name="rank", commits=False):
    """Selects cards of a rank, or puts some back."""

    rank: Annotated[int, Field(ge=0, le=BIG_JOKER)]

    @staticmethod
    @lru_cache(maxsize=1024)
    def label_of(
        say: Catalogue,
        rank: int,
        held: int,
        taken: int,
        *,
        bare: bool = False,
        is_wild: bool = False,
    ) -> str:
        """At most four characters, so that five fit a row. A `bare` joker has no emoji."""
        if rank >= SMALL_JOKER:
            return _joker(say, rank) if bare else say("joker-button", name=_joker(say, rank))
        counts = _SELECTED[taken] + (_NOT_SELECTED[held - taken] if held > 1 else "")
        if is_wild:
            return f"{words.FACES[rank]}{words.WILD_MARK}{counts}"[:_LONGEST_RANK_LABEL]
        return f"{words.FACES[rank]}{' ' if len(counts) == 1 else ''}{counts}"

    @classmethod
    def selected_by(cls, button: discord.Button) -> Cards:
        """What a drawn button shows as selected, which is nothing if it is of another kind."""
        if button.style.value != Colour.BLUE or not str(button.custom_id).startswith(cls.name):
            return Cards()
        taken = next((n for n, mark in enumerate(_SELECTED) if n and mark in str(button.label)), 1)
        return Cards.of([cls.read(str(button.custom_id)).rank] * taken)


class PlayMenu(Menu, name="pick", commits=False):
    """Selects a whole play."""

    table_id: Number
    shown: str
    """The selection. A new id for each one makes the client forget what it last picked."""

    @classmethod
    def showing(cls, table_id: int, selection: Selection) -> Self:
        return cls(table_id, _written(selection, "/"))

    @property
    def selection(self) -> Selection:
        return _read(*self.shown.split("/", 2))

    @staticmethod
    @lru_cache(maxsize=8192)
    def option(say: Catalogue, play: Play, wild: int | None) -> Component:
        return option(words.play(say, play, wild), _written(Selection.of(play), ":"))

    @staticmethod
    def read_option(value: str) -> Selection:
        try:
            cards, kind, *rank = value.split(":", 2)
            return _read(cards, Kind(kind), *rank)
        except ValueError:
            raise UnknownControl("no such play") from None


class HintButton(TableButton, name="hint", colour=Colour.BLUE, commits=False):
    """Selects the AI's next idea, or advises on a bid or a double."""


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


@dataclass(frozen=True, eq=False)
class CardControls:
    """The controls that choose and lay cards. A table has one set, and a puzzle another."""

    rank: type[RankButton]
    menu: type[PlayMenu]
    one_tap: type[OneTapButton]
    play: type[PlayButton]
    pass_: type[PassButton]

    def selection_in(self, message: discord.Message) -> Selection | None:
        """What a message shows as selected. None if it is not a panel in play."""
        rows = (row for row in message.components if isinstance(row, discord.ActionRow))
        controls = [control for row in rows for control in row.children]
        name = str(controls[0].custom_id).partition(":")[0] if controls else None
        if name == self.menu.name:
            return self.menu.read(str(controls[0].custom_id)).selection
        if name == self.one_tap.name:
            buttons = (control for control in controls if isinstance(control, discord.Button))
            return Selection(sum(map(self.rank.selected_by, buttons), Cards()))
        return None


AT_A_TABLE = CardControls(RankButton, PlayMenu, OneTapButton, PlayButton, PassButton)


def _written(selection: Selection, separator: str) -> str:
    rank = "" if selection.rank is None else f"{separator}{selection.rank}"
    return f"{selection.cards}{separator}{selection.kind or ''}{rank}"


def _read(cards: str, kind: str = "", rank: str | None = None) -> Selection:
    meant = None if rank is None else RANKS.index(int(rank))
    return Selection(Cards.parse(cards), Kind(kind) if kind else None, meant)


def _joker(say: Catalogue, rank: int) -> str:
    return say("big-joker-short" if rank == BIG_JOKER else "small-joker-short")


def _face(say: Catalogue, rank: int) -> str:
    return words.FACES[rank] if rank < SMALL_JOKER else _joker(say, rank)
