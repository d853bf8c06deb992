"""Names, cards and plays as players read them, in plain text."""

import unicodedata
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import groupby

from data.locales import Catalogue, direction
from landlord.basics.wording import Points, Wording
from landlord.host.state.rating import rank_title
from landlord.host.state.table import Seat, Total
from landlord.rules import (
    BIG_JOKER,
    RANKS,
    SMALL_JOKER,
    Action,
    Bid,
    Cards,
    Double,
    Factor,
    Kind,
    OpenHand,
    Play,
    Style,
    View,
)

FACES = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
SEPARATOR = " · "
WILD_MARK = "★"

_MOST_CARDS_IN_A_CAPTION = 5
_SHORTEST_RUN = 5
_LONGEST_SHORT_FORM = 36  # With its player's name, it fills two lines of a phone.
_TEN = "10"
_MOST_LISTED = 12
_DOUBLES = ("no-double", "double", "super-double")
_UNSEEN = ("Cc", "Cf", "Cs", "M", "Z")
# Letters and symbols by their category, yet drawn as nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"


def is_blank(text: str) -> bool:
    return all(c in _FILLERS or unicodedata.category(c).startswith(_UNSEEN) for c in text)


def readable(say: Catalogue, name: str) -> str:
    """An erased name, and one with nothing to see in it, is "Someone"."""
    return say("someone") if is_blank(name) else direction.isolated(name)


def shortened(text: str, longest: int) -> str:
    if direction.is_isolated(text):
        return direction.isolated(shortened(direction.unmarked(text), longest))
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


def face(say: Catalogue, rank: int, *, short: bool = False) -> str:
    if rank < SMALL_JOKER:
        return FACES[rank]
    joker = "big-joker" if rank == BIG_JOKER else "small-joker"
    return say(f"{joker}-short" if short else joker)


def cards(say: Catalogue, ranks: Iterable[int], wild: int | None = None) -> str:
    return " ".join([face(say, rank) + WILD_MARK * (rank == wild) for rank in ranks])


def hand(say: Catalogue, view: View, held: Cards, *, grouped: bool = False) -> str:
    return cards(say, view.fanned(held, grouped=grouped), view.wild)


def laid(
    say: Catalogue, made: Play, wild: int | None, *, short: bool = False
) -> tuple[list[str], list[str]]:
    """The body's faces and the wings'. A wild card is the rank that it stands for, with a mark."""
    places = zip(made.laid_out(), made.filled_places(), strict=True)
    faces = [
        face(say, rank, short=short) + WILD_MARK * (filled or rank == wild)
        for rank, filled in places
    ]
    return faces[: len(made.body)], faces[len(made.body) :]


def _with_wings(body: str, wings: list[str]) -> str:
    return f"{body} + {' '.join(wings)}" if wings else body


@lru_cache(maxsize=8192)
def play(say: Catalogue, made: Play, wild: int | None = None) -> str:
    kind = say(f"kind-{made.kind}")
    if made.kind is Kind.ROCKET:
        return kind
    body, wings = laid(say, made, wild)
    return say("play-named", kind=kind, cards=_with_wings(" ".join(body), wings))


def body_in_short(say: Catalogue, made: Play, wild: int | None, gap: str = " ") -> str:
    """Natural runs go by their ends, and wild cards are spelt out: `33-55`, `3-7 8★ 9`."""
    marked = laid(say, made, wild)[0]
    if made.length == 1:
        return gap.join(marked)
    width = len(marked) // made.length
    ranks = [marked[at : at + width] for at in range(0, len(marked), width)]
    stretches = groupby(ranks, key=lambda faces: WILD_MARK in "".join(faces))
    written = " ".join(_stretch(list(each), has_wilds) for has_wilds, each in stretches)
    return written if "-" in written or width > 1 else gap.join(marked)


def _stretch(ranks: list[list[str]], has_wilds: bool) -> str:
    """Ranks in a row, each as its cards' faces. Side by side, tens are hard to count."""
    first, last = ranks[0], ranks[-1]
    is_run = not has_wilds and len(ranks) * len(first) >= _SHORTEST_RUN
    ends_in_tens = len(first) > 1 and _TEN in (first[0], last[0])
    if is_run and not ends_in_tens:
        return f"{''.join(first)}-{''.join(last)}"
    if is_run and len(ranks) > 2:
        return " ".join([*first, "-", *last])
    return " ".join((" " if faces[0].startswith(_TEN) else "").join(faces) for faces in ranks)


@lru_cache(maxsize=8192)
def play_in_short(say: Catalogue, made: Play, wild: int | None = None) -> str:
    if made.is_bomb:
        return play(say, made, wild)
    body = body_in_short(say, made, wild)
    written = _with_wings(body, laid(say, made, wild)[1])
    if len(written) <= _LONGEST_SHORT_FORM:
        return written
    return _with_wings(body, laid(say, made, wild, short=True)[1])


def move_in_short(say: Catalogue, made: Action, view: View | None = None) -> str:
    if isinstance(made, Play):
        return play_in_short(say, made, view.wild if view else None)
    return action(say, made, view)


def play_as_caption(say: Catalogue, made: Play, wild: int | None) -> str:
    """A menu's caption has one line, so a long run goes by its ends."""
    if len(made.cards) <= _MOST_CARDS_IN_A_CAPTION:
        return play(say, made, wild)
    return say("play-named", kind=say(f"kind-{made.kind}"), cards=play_in_short(say, made, wild))


def action(say: Catalogue, made: Action | None, view: View | None = None) -> str:
    """A bid is named as the next one in `view`, or else as in Classic."""
    match made:
        case Bid(points):
            return bid(say, view.bid_name(points) if view else f"bid_{points}")
        case Double(doubled):
            return say(_DOUBLES[doubled])
        case OpenHand():
            return say("open-hand")
        case Play():
            return play(say, made, view.wild if view else None)
    return say("pass")


def bid(say: Catalogue, name: str) -> str:
    """`name` is the style's for it."""
    return say(f"bid-{name}")


def bid_of(say: Catalogue, view: View, seat: int) -> str | None:
    """The seat's latest."""
    name = view.bid_name_of(seat)
    return bid(say, name) if name else None


def doubled(say: Catalogue, view: View, seat: int) -> str | None:
    times = view.doubles[seat] if view.doubles else 0
    return say("super-doubled" if times > 1 else "doubled") if times else None


def style(say: Catalogue, named: Style) -> str | None:
    """Classic goes without saying."""
    return None if named is Style.CLASSIC else say(f"style-{named}")


def wild_rank(say: Catalogue, view: View) -> str | None:
    return None if view.wild is None else say("wild-rank", rank=FACES[view.wild])


def open_hand(say: Catalogue, view: View) -> str | None:
    """For everyone but its holder."""
    if not view.open_hand or view.outcome or view.seat == view.landlord:
        return None
    return say("setting", name=say("open-hand"), value=hand(say, view, view.open_hand))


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


def said(say: Catalogue, wording: Wording) -> str:
    text = say(wording.key, **{name: _value(say, value) for name, value in wording.values.items()})
    return f"{wording.mark} {text}" if wording.mark else text


def _value(say: Catalogue, value: object) -> str | int:
    match value:
        case str() | int():
            return value
        case float():
            return share(value)
        case Points(number):
            return signed(number)
        case Wording():
            return said(say, value)
    assert isinstance(value, Action)
    return move_in_short(say, value)


def winners(say: Catalogue, view: View) -> str:
    assert view.outcome is not None
    return say("landlord-wins" if view.outcome.landlord_won else "peasants-win")


def tracker(say: Catalogue, view: View) -> str:
    counts = view.unseen.counts
    unseen = (f"{cards(say, [r], view.wild)}×{counts[r]}" for r in reversed(RANKS) if counts[r])
    return say("tracker", cards=say("list-separator").join(unseen))


def stake(say: Catalogue, view: View) -> str | None:
    """With the style, and its wild rank."""
    parts = [style(say, view.rules.style), wild_rank(say, view)]
    if view.kitty is not None:
        kitty = cards(say, view.kitty.by_rank(), view.wild)
        parts.append(say("stake", bid=_base(say, view), multiplier=view.multiplier, kitty=kitty))
    return SEPARATOR.join(filter(None, parts)) or None


def factors(say: Catalogue, view: View) -> str:
    """What both Peasants' stakes are made of."""
    shared = [_factor(say, each) for each in view.factors if each.only_for is None]
    named = SEPARATOR.join([_base(say, view), *shared])
    return f"{named} = {view.uncapped_stake(None):,}" if shared else named


def peasants_stakes(say: Catalogue, view: View, names: Sequence[str]) -> tuple[str, ...]:
    """How each Peasant's stake follows from the shared one. `names` is by seat."""
    shared, stakes = f"{view.uncapped_stake(None):,}", []
    for seat in view.peasants:
        own = [_factor(say, each) for each in view.factors if each.only_for == seat]
        sum_ = " ".join([shared, *own, f"= {view.uncapped_stake(seat):,}"]) if own else shared
        if seat in view.peasants_over_cap:
            sum_ = say("stake-capped", stake=sum_, cap=view.stake(seat))
        stakes.append(say("setting", name=names[seat], value=sum_))
    return tuple(stakes)


def cap(say: Catalogue, view: View, names: Sequence[str]) -> str | None:
    """In play, that the cap is reached. In a result, that it cut a stake. `names` is by seat."""
    key = "cap-applied" if view.outcome else "cap-reached"
    capped = view.peasants_over_cap if view.outcome else view.peasants_at_cap
    if view.cap is None or not capped:
        return None
    if len(capped) == 1:
        return say(f"{key}.for-one", cap=view.cap, name=names[capped[0]])
    return say(key, cap=view.cap)


def _base(say: Catalogue, view: View) -> str:
    return bid(say, view.rules.definition.base_name(view.bids))


def _factor(say: Catalogue, named: Factor) -> str:
    return say(f"factor-{named.reason}", factor=named.times, count=named.count)
