"""The plays that fit a text which is still being typed.

It runs at each keystroke over thousands of plays, so it passes over them only a few times.
"""

import contextlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple

from landlord.rules.cards import DECK, JOKERS, TWO, Cards
from landlord.rules.plays import Play
from landlord.rules.typed.cards import Spelling, as_cards, spellings
from landlord.rules.typed.chat import named_kind, without_chat
from landlord.rules.typed.grammar import Phrase, read_phrase
from landlord.rules.typed.kinds import Named, read_named
from landlord.rules.typed.meanings import halves
from landlord.rules.typed.refusals import MAX_TEXT_LENGTH, UnreadableCards
from landlord.rules.typed.vocabulary import ANY_WILD, NAMES, WORDS, Role, fold, scan

_CARD_ROLES = (Role.CARD, Role.PLURAL, Role.STAR)
_MOST_TOKENS_TO_FINISH = 30  # Each way to finish a text is read afresh, and there may be fifty.


class _Wanted(NamedTuple):
    """A play fits if its cards hold the one and its meaning holds the other."""

    cards: Cards
    means: Cards


def plays_that_fit(text: str, hand: Cards, wild: int | None, plays: Sequence[Play]) -> list[Play]:
    """Exact matches first, then the plays that mean the text, then those that hold its cards."""
    if len(text) > MAX_TEXT_LENGTH:
        return []
    held, meant = halves(without_chat(text), wild)
    found = _Matcher(hand, wild).matching(held, plays)
    if meant is None:
        return found
    any_rank = DECK - JOKERS + (hand & JOKERS)
    return _Matcher(any_rank, wild, is_meaning=True).matching(meant, found)


class _Matcher:
    def __init__(self, hand: Cards, wild: int | None, *, is_meaning: bool = False) -> None:
        self._hand, self._wild, self._is_meaning = hand, wild, is_meaning

    def matching(self, text: str, plays: Sequence[Play]) -> list[Play]:
        typed = Named(Phrase(()))
        with contextlib.suppress(UnreadableCards):
            typed = read_named(text, self._wild)
        named = named_kind(text)
        found = [] if typed.kinds else self._so_far(text, plays)
        if named and not found:
            found = self._so_far(named.cards, [p for p in plays if p.kind in named.kinds])
        spelt = spellings(typed.phrase, self._hand, self._wild)
        exact = {cards.packed for each in spelt for cards in map(as_cards, each) if cards}
        return sorted(
            found, key=lambda p: not (p.meaning.packed in exact or p.cards.packed in exact)
        )

    def _so_far(self, text: str, plays: Sequence[Play]) -> list[Play]:
        """Where the text as it stands fits no play, its last word is taken to be half typed."""
        if not (tokens := scan(text)):
            return list(plays)
        whole = [text, text + "0"] if fold(text).endswith("1") else [text]
        found = self._fitting(whole, plays)
        if found or len(tokens) > _MOST_TOKENS_TO_FINISH:
            return found
        return self._fitting(_completions(text), plays)

    def _fitting(self, texts: Iterable[str], plays: Sequence[Play]) -> list[Play]:
        phrases, has_wilds = set(), self._wild is not None
        for text in texts:
            with contextlib.suppress(UnreadableCards):
                phrases.add(read_phrase(text, has_wilds=has_wilds) if text else Phrase(()))
        typed = [(p, each) for p in phrases for each in spellings(p, self._hand, self._wild)]
        found = _holding([self._by_meaning(*each) for each in typed], plays)
        if self._wild is None or self._is_meaning:
            return found
        seen = set(map(id, found))
        rest = [play for play in plays if id(play) not in seen]
        return found + _holding([self._by_cards(*each) for each in typed], rest)

    def _by_meaning(self, phrase: Phrase, typed: Spelling) -> _Wanted | None:
        if self._wild is None:
            return self._wanted(typed.cards, Counter())
        unnamed = Counter({self._wild: phrase.ranks.count(ANY_WILD)})
        starred = Counter({self._wild: len(phrase.starred)})
        return self._wanted(unnamed + starred, typed.means - unnamed)

    def _by_cards(self, phrase: Phrase, typed: Spelling) -> _Wanted | None:
        return self._wanted(typed.cards, Counter(r for r in phrase.starred if r != self._wild))

    def _wanted(self, held: Counter[int], meant: Counter[int]) -> _Wanted | None:
        cards, means = as_cards(held), as_cards(meant)
        if cards is None or means is None or not self._hand.holds(cards):
            return None
        return _Wanted(cards, means)


def _holding(options: Iterable[_Wanted | None], plays: Sequence[Play]) -> list[Play]:
    """The plays that fit any of these, in the order given."""
    wanted = {each for each in options if each is not None}
    if not wanted:
        return []
    # The completions of one text share most of their cards, which rules most plays out at once.
    cards, means = (reduce(and_, parts) for parts in zip(*wanted, strict=True))
    left = [play for play in plays if play.cards.holds(cards) and play.meaning.holds(means)]
    if _Wanted(cards, means) in wanted:
        return left
    unfit = left
    for cards, means in wanted:
        unfit = [p for p in unfit if not (p.meaning.holds(means) and p.cards.holds(cards))]
    dropped = set(map(id, unfit))
    return [play for play in left if id(play) not in dropped]


def _completions(text: str) -> Iterator[str]:
    """Ways to finish the last word, or to supply the card that a count or a dash awaits."""
    text = fold(text)
    endings = {
        word[typed:]
        for word in WORDS
        for typed in range(1, len(word))
        if text.endswith(word[:typed]) and "'" not in word and "’" not in word
    }
    for whole in (text + ending for ending in ("", *endings)):
        tokens = scan(whole)
        last = tokens[-1]
        if any(token.role is Role.UNKNOWN for token in tokens):
            continue
        if last.role in _CARD_ROLES:
            yield whole
            if any(token.role is Role.DASH for token in tokens[-3:]):
                yield from (whole + last.word * more for more in (1, 2))
        elif last.role is Role.WITH or whole != text:  # It is too early to say what follows.
            yield whole[: max((t.end for t in tokens if t.role in _CARD_ROLES), default=0)]
        elif last.role is Role.DASH:
            yield from (f"{whole} {name * width}" for name in NAMES[:TWO] for width in (1, 2, 3))
        else:
            joint = "个" if last.word == "一" else " "
            yield from (whole + joint + name for name in (*NAMES, "jokers", "wild"))
