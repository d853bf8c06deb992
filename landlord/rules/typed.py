"""Read the cards that a player typed, in English or Chinese. docs/typed-plays.md has the forms."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from landlord.rules.cards import ACE, BIG_JOKER, DECK, SMALL_JOKER, TWO, Cards
from landlord.rules.plays import Kind, Play, readings
from landlord.rules.typed_chat import NamedKind, named_kind, without_chat
from landlord.rules.typed_words import (
    BOTH_JOKERS,
    EITHER_JOKER,
    NUMERALS,
    WORDS,
    Gap,
    Role,
    Token,
    fold,
    is_pass,
    scan,
)

MAX_TEXT_LENGTH = 100

_NAMES = (*"3456789", "10", *"JQKA2", "small joker", "big joker")
_FIVE = _NAMES.index("5")


class UnreadableCards(ValueError):
    """Typed text does not name cards of the hand."""


class EmptyText(UnreadableCards):
    """The text holds no cards, and is no pass either."""

    def __init__(self) -> None:
        super().__init__("no cards were typed")


class TextTooLong(UnreadableCards):
    """The text has more than `limit` characters."""

    limit = MAX_TEXT_LENGTH

    def __init__(self) -> None:
        super().__init__(f"the text is longer than {self.limit} characters")


class NotUnderstood(UnreadableCards):
    """`part` is the first piece of the text that could not be read, as it was typed."""

    def __init__(self, part: str) -> None:
        super().__init__(f"{part!r} was not understood")
        self.part = part


class WrongKind(NotUnderstood):
    """`part` names a kind of play, and the cards typed with it are not of that kind."""

    def __init__(self, part: str) -> None:
        super().__init__(part)
        self.args = (f"those cards are no {part}",)


class WhichJoker(UnreadableCards):
    """The text says "joker", and the hand holds both."""

    def __init__(self) -> None:
        super().__init__("both jokers are held: say small joker or big joker")


class CardsNotHeld(UnreadableCards):
    """`missing` is what was typed beyond the hand, at most a deck's worth of each rank."""

    def __init__(self, missing: Cards) -> None:
        super().__init__(f"not in the hand: {typed_form(missing)}")
        self.missing = missing


def read_cards(text: str, hand: Cards) -> Cards:
    """The cards of `hand` that `text` names; none for a pass. They need not form a play.

    Raises a subclass of `UnreadableCards` unless all of the text is understood.
    """
    return read_cards_and_kind(text, hand)[0]


def read_cards_and_kind(text: str, hand: Cards) -> tuple[Cards, Kind | None]:
    """As `read_cards`, with the reading of the cards where the text names one."""
    if len(text) > MAX_TEXT_LENGTH:
        raise TextTooLong
    text = without_chat(text)
    if is_pass(text):
        return Cards(), None
    named = named_kind(text)
    if named and (kind := _kind_meant(text, named)):
        return _held_cards(named.cards, hand), kind
    # Some names are counts too: "对3" is no pair followed by a 3.
    try:
        return _held_cards(text, hand), None
    except NotUnderstood:
        if named is None or not scan(named.cards):
            raise
        _Reader(named.cards).read()
        raise WrongKind(named.name) from None


def _kind_meant(text: str, named: NamedKind) -> Kind | None:
    """None unless the cards beside the name are of that kind, whoever holds them."""
    if Kind.TRIPLET in named.kinds and _readings(text, DECK):
        return None  # The name is a count: "三张3三张4" is an airplane, not 444 with a 3.
    found = {play.kind for cards in _readings(named.cards, DECK) for play in readings(cards)}
    if Kind.BOMB in found:  # Only the wild rank can tell these apart.
        found |= {Kind.SOFT_BOMB, Kind.WILD_BOMB}
    return next((kind for kind in named.kinds if kind in found), None)


def _held_cards(text: str, hand: Cards) -> Cards:
    meanings = _name_jokers(_Reader(text).read(), hand)
    missing = meanings[0] - Counter(hand)
    if missing:
        raise CardsNotHeld(Cards.of((missing & Counter(DECK)).elements()))
    if len(meanings) > 1:
        raise WhichJoker
    return Cards.of(meanings[0].elements())


def typed_form(cards: Cards) -> str:
    """Text that `read_cards` reads back as exactly these cards, from any hand that holds them."""
    groups = (name * count for name, count in zip(_NAMES, cards.counts, strict=True) if count)
    return " ".join(groups) or "pass"


def matching_plays(text: str, hand: Cards, plays: Sequence[Play]) -> list[Play]:
    """The plays that hold what is typed so far: exact matches first, otherwise in the order given.

    Where the text as it stands fits no play, its last word is taken to be half typed.
    """
    if len(text) > MAX_TEXT_LENGTH:
        return []
    text = without_chat(text)
    if named := named_kind(text):
        of_the_kind = _matching(named.cards, hand, [p for p in plays if p.kind in named.kinds])
        if _kind_meant(text, named):
            return of_the_kind
        return _matching(text, hand, plays) or of_the_kind
    return _matching(text, hand, plays)


def _matching(text: str, hand: Cards, plays: Sequence[Play]) -> list[Play]:
    if not scan(text):
        return list(plays)
    exact = _readings(text, hand)
    wanted = exact | _readings(text + "0", hand) if fold(text).endswith("1") else exact
    found = _holding(wanted, plays)
    if not found:
        wanted = {cards for whole in _completions(text) for cards in _readings(whole, hand)}
        found = _holding(wanted, plays)
    return sorted(found, key=lambda play: play.cards not in exact)


def _readings(text: str, hand: Cards) -> set[Cards]:
    try:
        meanings = _name_jokers(_Reader(text).read(), hand)
    except UnreadableCards:
        return set()
    return {Cards.of(meaning.elements()) for meaning in meanings if meaning <= Counter(hand)}


def _holding(wanted: set[Cards], plays: Sequence[Play]) -> list[Play]:
    return [play for play in plays if any(map(play.cards.holds, wanted))]


def _completions(text: str) -> Iterator[str]:
    """Ways to finish the last word, and then to supply the card that a count or dash awaits."""
    text = fold(text)
    endings = {
        word[typed:]
        for word in WORDS
        for typed in range(1, len(word))
        if text.endswith(word[:typed]) and "'" not in word and "’" not in word
    }
    for whole in (text + ending for ending in ("", *endings)):
        tokens = scan(whole)
        if any(token.role is Role.UNKNOWN for token in tokens):
            continue
        yield whole
        if tokens[-1].role is Role.WITH:
            yield whole[: tokens[-1].start]
        elif tokens[-1].role is Role.DASH:
            yield from (f"{whole} {name * width}" for name in _NAMES[:TWO] for width in (1, 2, 3))
        elif tokens[-1].role in (Role.COUNT, Role.MEASURE, Role.PAIR):
            joint = "个" if tokens[-1].word == "一" else " "
            yield from (whole + joint + name for name in (*_NAMES, "jokers"))
        elif any(token.role is Role.DASH for token in tokens[-3:]):
            yield from (whole + tokens[-1].word * more for more in (1, 2))


def _name_jokers(typed: Counter[int], hand: Cards) -> list[Counter[int]]:
    """Decide which jokers the unnamed ones are. Two readings mean that either would do."""
    unnamed = typed.pop(EITHER_JOKER, 0)
    spare = [rank for rank in (SMALL_JOKER, BIG_JOKER) if hand.counts[rank] > typed[rank]]
    if unnamed == 1 and len(spare) == 2:
        return [typed + Counter([rank]) for rank in spare]
    # Beyond those that are held, blame the jokers that are not, so that the refusal names them.
    absent = [rank for rank in (SMALL_JOKER, BIG_JOKER) if rank not in spare and not typed[rank]]
    typed.update((spare + absent + [SMALL_JOKER] * unnamed)[:unnamed])
    return [typed]


@dataclass(frozen=True, slots=True)
class _Group:
    """Cards of one rank that were written together: "33", "对3", "three kings"."""

    rank: int
    size: int
    counted: bool
    start: int
    end: int


class _Reader:
    """text = item (with? item)*,  item = group (dash group)*,  group = count card | card+"""

    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = scan(text)
        self._next = 0

    def read(self) -> Counter[int]:
        if not self._tokens:
            raise EmptyText
        self._refuse_unknown_words()
        cards = self._item()
        while token := self._peek():
            if token.role is Role.WITH and self._peek(1):
                self._next += 1
            cards += self._item()
        if both := cards.pop(BOTH_JOKERS, 0):
            cards.update({SMALL_JOKER: both, BIG_JOKER: both})
        return cards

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

    def _item(self) -> Counter[int]:
        ends = [self._group()]
        while (dash := self._peek()) and dash.role is Role.DASH:
            if not self._peek(1):
                raise NotUnderstood(self._text[ends[0].start : dash.end])
            self._next += 1
            ends.append(self._group())
        return self._run(ends) if len(ends) > 1 else Counter({ends[0].rank: ends[0].size})

    def _run(self, ends: list[_Group]) -> Counter[int]:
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
            raise NotUnderstood(self._text[first.start : last.end])
        return Counter(dict.fromkeys(ranks, first.size))

    def _group(self) -> _Group:
        first = self._tokens[self._next]
        if count := self._count():
            size, length = count
            card = self._peek(length)
            if not card or card.role not in (Role.CARD, Role.PLURAL) or card.gap is Gap.SEPARATOR:
                end = self._tokens[self._next + length - 1].end
                raise NotUnderstood(self._text[first.start : end])
            self._next += length + 1
            rank = EITHER_JOKER if card.word == "jokers" else card.value
            return _Group(rank, size, True, first.start, card.end)
        if first.role is not Role.CARD:
            raise NotUnderstood(self._text[first.start : first.end])
        group = _Group(first.value, 1, False, first.start, first.end)
        self._next += 1
        while (
            (token := self._peek())
            and (token.role, token.value, token.gap) == (Role.CARD, group.rank, Gap.NONE)
            and not self._count()
        ):
            group = replace(group, size=group.size + 1, end=token.end)
            self._next += 1
        return group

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
