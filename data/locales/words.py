"""Names, cards and plays as players read them, in plain text."""

import unicodedata
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache

from data.locales import Catalogue
from landlord.host.rating import rank_title
from landlord.host.table import Seat, Total
from landlord.rules import (
    BIG_JOKER,
    RANKS,
    SEATS,
    SMALL_JOKER,
    Action,
    Bid,
    Double,
    Factor,
    Kind,
    Play,
    View,
)
from landlord.rules.scoring import multiplier_for

FACES = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
SEPARATOR = " · "

_MOST_CARDS_IN_A_CAPTION = 5
_MOST_LISTED = 12
_UNSEEN = ("Cc", "Cf", "Cs", "M", "Z")
# Letters and symbols by their category, yet drawn as nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"


def is_blank(text: str) -> bool:
    return all(c in _FILLERS or unicodedata.category(c).startswith(_UNSEEN) for c in text)


def readable(say: Catalogue, name: str) -> str:
    """An erased name, and one with nothing to see in it, is "Someone"."""
    return say("someone") if is_blank(name) else name


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def listed(say: Catalogue, items: list[str], most: int = _MOST_LISTED) -> str:
    more = [say("and-more", count=len(items) - most)] if len(items) > most else []
    return SEPARATOR.join(items[:most] + more)


def bare_name(say: Catalogue, who: Seat | Total) -> str:
    """For pictures, alt text and labels, none of which read markdown."""
    if who.person is None:
        return say(f"mascot-{who.mascot}")
    return readable(say, who.person.name)


def role(say: Catalogue, view: View, seat: int) -> str:
    return say("landlord" if seat == view.landlord else "peasant")


def role_mark(view: View, seat: int) -> str:
    return "👑" if seat == view.landlord else "🌾"


def face(say: Catalogue, rank: int) -> str:
    if rank == BIG_JOKER:
        return say("big-joker")
    return say("small-joker") if rank == SMALL_JOKER else FACES[rank]


def cards(say: Catalogue, ranks: Iterable[int]) -> str:
    return " ".join([face(say, rank) for rank in ranks])


@lru_cache(maxsize=8192)
def play(say: Catalogue, made: Play) -> str:
    kind = say(f"kind-{made.kind}")
    if made.kind is Kind.ROCKET:
        return kind
    wings = f" + {cards(say, made.wings)}" if made.wings else ""
    return say("play-named", kind=kind, cards=cards(say, made.body) + wings)


def body_in_short(say: Catalogue, made: Play, gap: str = " ") -> str:
    """A run is written by its ends, as `3-7` or `33-55`."""
    faces = [face(say, rank) for rank in made.body]
    if made.length == 1:
        return gap.join(faces)
    width = len(faces) // made.length
    return f"{faces[0] * width}-{faces[-1] * width}"


@lru_cache(maxsize=8192)
def play_in_short(say: Catalogue, made: Play) -> str:
    if made.is_bomb:
        return play(say, made)
    wings = f" + {cards(say, made.wings)}" if made.wings else ""
    return body_in_short(say, made) + wings


def move_in_short(say: Catalogue, made: Action) -> str:
    return play_in_short(say, made) if isinstance(made, Play) else action(say, made)


def play_as_caption(say: Catalogue, made: Play) -> str:
    """A menu's caption has one line, so a long run goes by its ends."""
    if len(made.cards) <= _MOST_CARDS_IN_A_CAPTION:
        return play(say, made)
    return say("play-named", kind=say(f"kind-{made.kind}"), cards=play_in_short(say, made))


def action(say: Catalogue, made: Action | None) -> str:
    match made:
        case Bid(points):
            return say("bid", points=points) if points else say("no-bid")
        case Double(doubled):
            return say("double" if doubled else "no-double")
        case Play():
            return play(say, made)
    return say("pass")


def setting(say: Catalogue, name: str, value: bool | StrEnum) -> str:
    shown = f"{name}-{value}" if isinstance(value, StrEnum) else "on" if value else "off"
    return say("setting", name=say(f"setting-{name}"), value=say(shown))


def signed(points: int) -> str:
    return f"{points:+,}" if points else "0"


def percent(share: float) -> str:
    return f"{share:.0%}"


def rating(say: Catalogue, mean: float) -> str:
    """With its rank title."""
    return f"{round(mean)} {say(f'title-{rank_title(mean)}')}"


def share(beaten: float) -> str:
    """A tournament's score. Places are often closer than one per cent."""
    return f"{beaten:.1%}".replace(".0", "")


def winners(say: Catalogue, view: View) -> str:
    assert view.outcome is not None
    return say("landlord-wins" if view.outcome.landlord_won else "peasants-win")


def tracker(say: Catalogue, view: View) -> str:
    counts = view.unseen.counts
    unseen = (f"{face(say, rank)}×{counts[rank]}" for rank in reversed(RANKS) if counts[rank])
    return say("tracker", cards=say("list-separator").join(unseen))


def stake(say: Catalogue, view: View) -> str | None:
    if view.kitty is None:
        return None
    kitty = cards(say, view.kitty.by_rank())
    return say("stake", bid=view.bid, multiplier=view.multiplier, kitty=kitty)


def factors(say: Catalogue, view: View) -> str:
    """What both Peasants' stakes are made of."""
    shared = [_factor(say, each) for each in view.factors if each.only_for is None]
    named = SEPARATOR.join([say("bid", points=view.bid), *shared])
    return f"{named} = {_stake_of(None, view):,}" if shared else named


def peasants_stakes(say: Catalogue, view: View, names: Sequence[str]) -> tuple[str, ...]:
    """How each Peasant's stake follows from the shared one. `names` is by seat."""
    shared, stakes = f"{_stake_of(None, view):,}", []
    for seat in (seat for seat in SEATS if seat != view.landlord):
        own = [_factor(say, each) for each in view.factors if each.only_for == seat]
        sum_ = " ".join([shared, *own, f"= {_stake_of(seat, view):,}"]) if own else shared
        stakes.append(say("setting", name=names[seat], value=sum_))
    return tuple(stakes)


def _stake_of(seat: int | None, view: View) -> int:
    return view.bid * multiplier_for(seat, view.factors)


def _factor(say: Catalogue, named: Factor) -> str:
    return say(f"factor-{named.reason}", factor=named.times, count=named.count)
