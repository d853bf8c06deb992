"""How typed words combine into cards: counts, runs, wings and stars."""

from dataclasses import dataclass, replace
from itertools import takewhile

from landlord.rules.cards import ACE, BIG_JOKER, SMALL_JOKER, TWO
from landlord.rules.typed.refusals import EmptyText, NoSuchRun, NotUnderstood
from landlord.rules.typed.vocabulary import (
    ANY_WILD,
    BOTH_JOKERS,
    EITHER_JOKER,
    NAMES,
    NUMERALS,
    Gap,
    Role,
    Token,
    fold,
    scan,
)

_FIVE = NAMES.index("5")


@dataclass(frozen=True, slots=True)
class Phrase:
    """The cards that a text lists, whoever holds them."""

    ranks: tuple[int, ...]
    """One for each card, in the order typed. It may be `EITHER_JOKER` or `ANY_WILD`."""
    starred: tuple[int, ...] = ()
    """Those of them that are marked as wild cards."""
    in_runs: tuple[int, ...] = ()
    """Those of them that were given by a run's ends."""
    wings_at: int | None = None
    """How many of them come before "with" or "+", where the text has just one of those."""


def read_phrase(text: str, *, has_wilds: bool) -> Phrase:
    """Raises `EmptyText` or `NotUnderstood`."""
    tokens = scan(text)
    if not has_wilds:
        tokens = [token for token in tokens if token.role is not Role.STAR]
        tokens = [replace(t, role=Role.UNKNOWN) if t.value == ANY_WILD else t for t in tokens]
    return _Reader(text, _with_ends_joined(tokens)).read()


def _with_ends_joined(tokens: list[Token]) -> list[Token]:
    """Reads "10 10 - Q Q" as "1010-QQ". The ends must be alike: "3 3-5" is a 3 and a run."""
    joined = list(tokens)
    for dash in (index for index, token in enumerate(tokens) if token.role is Role.DASH):
        before, after = _repeated(tokens[:dash][::-1]), _repeated(tokens[dash + 1 :])
        inner = [*range(dash - before + 1, dash), *range(dash + 2, dash + after + 1)]
        if before == after and all(tokens[index].gap is Gap.SPACE for index in inner):
            for index in inner:
                joined[index] = replace(tokens[index], gap=Gap.NONE)
    return joined


def _repeated(tokens: list[Token]) -> int:
    """How many cards of one rank they begin with."""
    return len([*takewhile(lambda t: t.role is Role.CARD and t.value == tokens[0].value, tokens)])


@dataclass(frozen=True, slots=True)
class _Group:
    """Cards of one rank that were written together: "33", "对3", "three kings", "99★"."""

    rank: int
    size: int
    counted: bool
    start: int
    end: int
    stars: int = 0


class _Reader:
    """text = item (with? item)*,  item = group (dash group)*,  group = count card | (card ★*)+"""

    def __init__(self, text: str, tokens: list[Token]) -> None:
        self._text = text
        self._tokens = tokens
        self._next = 0
        self._ranks: list[int] = []
        self._starred: list[int] = []
        self._in_runs: list[int] = []

    def read(self) -> Phrase:
        if not self._tokens:
            raise EmptyText
        self._refuse_unknown_words()
        self._item()
        joints = []
        while self._peek():
            if self._joint():
                joints.append(len(self._ranks))
            self._item()
        wings_at = joints[0] if len(joints) == 1 else None
        return Phrase(tuple(self._ranks), tuple(self._starred), tuple(self._in_runs), wings_at)

    def _refuse_unknown_words(self) -> None:
        unknown = next((t for t in self._tokens if t.role is Role.UNKNOWN), None)
        if unknown is None:
            return
        start, end = unknown.start, unknown.end
        folded = fold(self._text)
        if _is_letter(folded[start]):  # name "banana", not what follows its B and A
            while start and _is_letter(folded[start - 1]):
                start -= 1
        for token in self._tokens:
            if token.start == end and token.role is Role.UNKNOWN:
                end = token.end
        raise NotUnderstood(self._text[start:end])

    def _peek(self, ahead: int = 0) -> Token | None:
        index = self._next + ahead
        return self._tokens[index] if 0 <= index < len(self._tokens) else None

    def _joint(self) -> bool:
        """Skips what joins two items, and tells whether it says that wings follow."""
        previous, token, following = (
            self._tokens[self._next - 1],
            self._tokens[self._next],
            self._peek(1),
        )
        if token.role is not Role.WITH or following is None:
            return "+" in fold(self._text[previous.end : token.start])
        is_one = following.role is Role.MEASURE and self._peek(2)  # "带个5"
        self._next += 2 if is_one else 1
        return token.word != "and"

    def _item(self) -> None:
        ends = [self._group()]
        while (dash := self._peek()) and dash.role is Role.DASH:
            if not self._peek(1):
                raise NotUnderstood(self._text[ends[0].start : dash.end])
            self._next += 1
            ends.append(self._group())
        group = ends[0]
        if len(ends) > 1:  # A star on its end does not say which of a run's cards is wild.
            run = self._run(ends)
            self._ranks += run
            self._in_runs += run
        elif group.rank == BOTH_JOKERS:
            self._ranks += [SMALL_JOKER, BIG_JOKER] * group.size
        else:
            self._ranks += [group.rank] * group.size
            self._starred += [group.rank] * group.stars

    def _run(self, ends: list[_Group]) -> list[int]:
        first, last = ends[0], ends[-1]
        step = 1 if first.rank < last.rank else -1
        ranks = list(range(first.rank, last.rank + step, step))
        # "对3到5" says its width once; "33-555" contradicts itself.
        even = all(
            end.size == first.size or (first.counted and not end.counted and end.size == 1)
            for end in ends
        )
        in_a_row = len(ends) == 2 or ranks == [end.rank for end in ends]
        # "A-5" means a low ace, which this game lacks. It must not be read as 5 to A.
        low_ace = first.rank == ACE and last.rank <= _FIVE
        if len(ranks) < 2 or max(ranks) > ACE or low_ace or not even or not in_a_row:
            raise NoSuchRun(self._text[first.start : last.end])
        return [rank for rank in ranks for _ in range(first.size)]

    def _group(self) -> _Group:
        group = self._counted() or self._card()
        while (token := self._peek()) and token.gap is Gap.NONE:
            is_repeat = (token.role, token.value) == (Role.CARD, group.rank)
            if token.role is Role.STAR:
                if group.stars == group.size or group.rank > TWO:
                    raise NotUnderstood(self._text[group.start : token.end])
                group = replace(group, stars=group.stars + 1, end=token.end)
            elif is_repeat and not group.counted and not self._count():
                group = replace(group, size=group.size + 1, end=token.end)
            else:
                break
            self._next += 1
        return group

    def _counted(self) -> _Group | None:
        if not (count := self._count()):
            return None
        size, length = count
        first, card = self._tokens[self._next], self._peek(length)
        if not card or card.role not in (Role.CARD, Role.PLURAL) or card.gap is Gap.SEPARATOR:
            end = self._tokens[self._next + length - 1].end
            raise NotUnderstood(self._text[first.start : end])
        self._next += length + 1
        rank = EITHER_JOKER if card.word == "jokers" else card.value
        return _Group(rank, size, True, first.start, card.end)

    def _card(self) -> _Group:
        token = self._tokens[self._next]
        if token.role not in (Role.CARD, Role.STAR):
            raise NotUnderstood(self._text[token.start : token.end])
        self._next += 1
        rank = ANY_WILD if token.role is Role.STAR else token.value
        return _Group(rank, 1, False, token.start, token.end)

    def _count(self) -> tuple[int, int] | None:
        """If a count starts here: how many cards it asks for, and how many tokens it takes."""
        token, following, previous = self._tokens[self._next], self._peek(1), self._peek(-1)
        if token.role is Role.PAIR:
            return 2, 1
        if following is None or following.gap is Gap.SEPARATOR:
            return None
        number = token.value if token.role is Role.COUNT else NUMERALS.get(token.word)
        if number and following.role is Role.MEASURE:
            return number, 2
        repeats = previous and previous.role is Role.CARD and previous.value == token.value
        if following.role is Role.PAIR:
            # "a pair" and "1对" are two cards, but "a a a pair of 3s" and "111对3" hold three aces.
            article = token.word == "a" and following.word.isascii() and following.gap is Gap.SPACE
            digit = token.word == "1" and (following.word.isascii() or following.gap is Gap.NONE)
            if token.word in ("one", "一") or (article and not repeats):
                return 2, 2
            return (2, 2) if digit and not (previous and previous.word == "1") else None
        if token.role is Role.COUNT:
            return None if token.word == "一" else (token.value, 1)
        if number and following.role is Role.PLURAL:
            return number, 1
        # "2 jokers" is the rocket, but "2222 jokers" and "3333 jokers" are six cards.
        if token.value == TWO and number and following.word == "jokers" and not repeats:
            return (2, 1) if previous is None or token.gap is not Gap.NONE else None
        return None


def _is_letter(character: str) -> bool:
    return "a" <= character <= "z"
