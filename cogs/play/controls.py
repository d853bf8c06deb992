"""The controls with which cards are chosen and laid, at a table or in a puzzle."""

from functools import lru_cache
from typing import Annotated, Literal, Self

from pydantic import Field, PlainValidator

from cogs.kit.controls import Button, Colour, Control, Menu, Number, UnknownControl, option
from cogs.kit.layout import Component
from data.locales import Catalogue, words
from landlord.players.selection import Selection
from landlord.rules import BIG_JOKER, RANKS, SMALL_JOKER, TWO, Cards, Kind, Play

# By the number of cards.
_SELECTED = ("", *"❶❷❸❹")
_NOT_SELECTED = ("", *"①②③④")
_LONGEST_RANK_LABEL = 4


class GameControl(Control):
    """A control that belongs to one table or puzzle."""

    game_id: Number


class GameButton(Button, GameControl):
    """A button that belongs to one table or puzzle."""


class TurnButton(GameButton):
    """A button for one turn."""

    stamp: str

    names_turn = True


class SelectionKeeper(GameControl):
    """Keeps a panel's selection in its id, so that a restart does not lose it.

    Discord may refuse a click on an id that has changed, so none is tapped in a hurry.
    """

    shown: str = ""
    """Empty where no cards are in play."""

    @classmethod
    def keeping(cls, game_id: int, selection: Selection) -> Self:
        return cls(game_id, _written(selection, "/"))

    @property
    def selection(self) -> Selection | None:
        try:
            return _read(*self.shown.split("/", 2)) if self.shown else None
        except ValueError:
            return None


class PlayButton(TurnButton, name="play", colour=Colour.GREEN):
    """Lays the selection. It names no cards, since taps may be on their way that are not shown."""


class OneTapButton(TurnButton, name="lay", colour=Colour.GREEN):
    """Lays these cards at once, whatever is selected."""

    cards: Annotated[Cards, PlainValidator(Cards.parse)]
    kind: Kind
    rank: Annotated[int, Field(ge=0, le=TWO)] | Literal[""]
    """Only where a wild card stands for another."""

    @classmethod
    def laying(cls, game_id: int, stamp: str, play: Play) -> Self:
        return cls(game_id, stamp, play.cards, play.kind, play.rank if play.means else "")

    @property
    def selection(self) -> Selection:
        return Selection(self.cards, self.kind, None if self.rank == "" else self.rank)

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


class RankButton(GameButton, name="rank", commits=False):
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


class PlayMenu(Menu, SelectionKeeper, name="pick", commits=False):
    """Selects a whole play. A new id for each selection makes the client forget its last pick."""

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


class ClearButton(GameButton, name="clear", commits=False):
    """Drops the selection."""


class BackButton(GameButton, name="back", colour=Colour.BLUE, commits=False):
    """Turns the panel back to the cards."""


def game_named_by(custom_id: str) -> int | None:
    """For an id that no control has."""
    try:
        return GameControl.read(":".join([GameControl.name, *custom_id.split(":")[1:2]])).game_id
    except ValueError:
        return None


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
