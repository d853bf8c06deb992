"""Which cards of a hand a typed phrase names."""

from collections import Counter
from typing import NamedTuple

from landlord.rules.cards import BIG_JOKER, COPIES, DECK, SMALL_JOKER, TWO, Cards
from landlord.rules.typed.grammar import Phrase
from landlord.rules.typed.refusals import CardsNotHeld, WhichJoker
from landlord.rules.typed.vocabulary import ANY_WILD, EITHER_JOKER


class Spelling(NamedTuple):
    """Typed cards by rank. They are counters, since a text may ask for more than a deck has."""

    cards: Counter[int]
    means: Counter[int]
    """What they stand for. A wild card that was given no rank is its own."""


class Taken(NamedTuple):
    """Cards of a hand, and what they were typed as."""

    cards: Cards
    means: Cards
    lacking: Cards
    """The typed cards that are not held, in whose place wild cards were taken."""


def spellings(phrase: Phrase, hand: Cards, wild: int | None) -> list[Spelling]:
    """There are two where a joker is not named, and either would do."""
    found = []
    for means in _name_jokers(Counter(phrase.ranks), hand):
        stars = Counter(phrase.starred)
        if wild is None:
            found.append(Spelling(means, means))
        else:
            means += Counter({wild: means.pop(ANY_WILD, 0)})
            found.append(Spelling(means - stars + Counter({wild: stars.total()}), means))
    return found


def as_cards(counts: Counter[int]) -> Cards | None:
    """None if one deck does not hold them."""
    fits = all(count <= COPIES[rank] for rank, count in counts.items())
    return Cards.of(counts.elements()) if fits else None


def take(phrase: Phrase, hand: Cards, wild: int | None, *, may_fill: bool = False) -> Taken:
    """Raises `CardsNotHeld` or `WhichJoker`."""
    (cards, means), *others = spellings(phrase, hand, wild)
    missing = cards - Counter(hand)
    lacking = Cards.of((missing & Counter(DECK)).elements())
    if missing and may_fill and wild is not None and max(missing) <= TWO and wild not in missing:
        cards = cards - missing + Counter({wild: missing.total()})
    if not cards <= Counter(hand) or (meant := as_cards(means)) is None:
        raise CardsNotHeld(lacking or Cards.of((means - Counter(DECK)).elements()))
    if others:
        raise WhichJoker
    return Taken(Cards.of(cards.elements()), meant, lacking)


def _name_jokers(typed: Counter[int], hand: Cards) -> list[Counter[int]]:
    unnamed = typed.pop(EITHER_JOKER, 0)
    spare = [rank for rank in (SMALL_JOKER, BIG_JOKER) if hand.count(rank) > typed[rank]]
    if unnamed == 1 and len(spare) == 2:
        return [typed + Counter([rank]) for rank in spare]
    # Beyond those that are held, blame the jokers that are not, so that the refusal names them.
    absent = [rank for rank in (SMALL_JOKER, BIG_JOKER) if rank not in spare and not typed[rank]]
    typed.update((spare + absent + [SMALL_JOKER] * unnamed)[:unnamed])
    return [typed]
