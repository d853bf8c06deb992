"""A kind's name beside typed cards. It may confirm them, supply their counts, or be a count."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from landlord.rules.cards import DECK
from landlord.rules.plays import BOMBS, SHAPES, Kind, Shape, Wings, readings
from landlord.rules.typed.cards import as_cards, spellings
from landlord.rules.typed.chat import named_kind
from landlord.rules.typed.grammar import Phrase, read_phrase
from landlord.rules.typed.refusals import EmptyText, NotUnderstood, WrongKind
from landlord.rules.typed.vocabulary import ANY_WILD
from landlord.rules.wild_plays import meanings

# Their names are counts or cards too. "三带二" is only a name, and never a 3 with a 2.
_NAMED_AS_CARDS = (Kind.PAIR, Kind.TRIPLET, Kind.ROCKET)


class Named(NamedTuple):
    """Typed cards, with the kinds that their name allows. With no name there are none."""

    phrase: Phrase
    kinds: tuple[Kind, ...] = ()
    is_doubtful: bool = False
    """Whether the name could as well be a count: "对9癞子" may be two cards or three."""


def read_named(text: str, wild: int | None) -> Named:
    """For text that is free of chat. Raises `EmptyText` or `NotUnderstood`."""
    named, has_wilds = named_kind(text), wild is not None
    if named is None:
        return Named(read_phrase(text, has_wilds=has_wilds))
    whole = None
    if named.kinds[0] in _NAMED_AS_CARDS:
        with contextlib.suppress(NotUnderstood):
            whole = read_phrase(text, has_wilds=has_wilds)
    try:
        beside = read_phrase(named.cards, has_wilds=has_wilds)
    except (EmptyText, NotUnderstood) as error:
        if whole:
            return Named(whole)
        if isinstance(error, NotUnderstood):
            raise
        if named.kinds != (Kind.WILD_BOMB,) or not has_wilds:
            raise NotUnderstood(named.name) from None
        beside = Phrase((ANY_WILD,))

    kinds = named.kinds
    # "三张3三张4" is an airplane, not 444 with a 3. But "对33" is a pair, not a triplet.
    if whole and Kind.TRIPLET in kinds and _kinds_of(whole, wild):
        return Named(whole)
    may_be_count = whole is not None and Kind.PAIR in kinds
    if not _kinds_of(beside, wild).isdisjoint(kinds):
        is_doubtful = may_be_count and not named.name.isascii() and len(set(beside.ranks)) > 1
        return Named(beside, kinds, is_doubtful)
    winged_first = sorted(kinds, key=lambda kind: not (beside.wings_at and _shape(kind).wings))
    for kind in [] if may_be_count else winged_first:
        for counted in _with_counts(beside, kind):
            if kind in _kinds_of(counted, wild):
                return Named(counted, kinds)
    if whole:
        return Named(whole)
    raise WrongKind(named.name)


def _kinds_of(phrase: Phrase, wild: int | None) -> set[Kind]:
    """What the cards could be in some hand, where wild cards may fill in for them."""
    found = set()
    for spelling in spellings(phrase, DECK, wild):
        if cards := as_cards(spelling.cards):
            found |= {play.kind for play in meanings(cards, wild, Wings.LOOSE)}
        if wild is not None and (means := as_cards(spelling.means)):
            kinds = (play.kind for play in readings(means))
            found |= {Kind.SOFT_BOMB if kind is Kind.BOMB else kind for kind in kinds}
    return found


def _with_counts(phrase: Phrase, kind: Kind) -> Iterator[Phrase]:
    """Ways to make that many cards of ranks that were each given once. The body comes first."""
    shape, ranks = _shape(kind), phrase.ranks
    places = range(max(len(phrase.in_runs), 1), len(ranks) + 1) if shape.wings else [len(ranks)]
    for place in [phrase.wings_at] if shape.wings and phrase.wings_at else places:
        body, wings = ranks[:place], ranks[place:]
        if not _each_once(body) or place not in shape.lengths:
            continue
        body = _widened(body, shape.width)
        wings = _widened(wings, shape.wing_width) if _each_once(wings) else wings
        if len(body + wings) == place * shape.size:
            yield replace(phrase, ranks=body + wings, wings_at=len(body) if wings else None)


def _shape(kind: Kind) -> Shape:
    return SHAPES[Kind.BOMB if kind in BOMBS else kind]


def _each_once(ranks: tuple[int, ...]) -> bool:
    return len(set(ranks)) == len(ranks)


def _widened(ranks: tuple[int, ...], width: int) -> tuple[int, ...]:
    return tuple(rank for rank in ranks for _ in range(width))
