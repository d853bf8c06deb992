"""The vocabulary of typed plays, and the scanner that cuts text into those words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from landlord.rules.cards import BIG_JOKER, SMALL_JOKER, TWO, Cards

EITHER_JOKER, BOTH_JOKERS, ANY_WILD = BIG_JOKER + 1, BIG_JOKER + 2, BIG_JOKER + 3
NAMES = (*"3456789", "10", *"JQKA2", "small joker", "big joker")
MEASURES = "个個张張条條只隻"


class Role(Enum):
    """What a typed word does."""

    CARD = auto()
    PLURAL = auto()  # "kings": means nothing without a count
    COUNT = auto()  # "three", "两"
    MEASURE = auto()  # "个": makes the numeral before it a count
    PAIR = auto()
    DASH = auto()
    WITH = auto()
    STAR = auto()  # makes the card before it a wild one that stands for that rank
    UNKNOWN = auto()


class Gap(Enum):
    """What stands between a token and the one before it."""

    NONE = auto()
    SPACE = auto()
    SEPARATOR = auto()


@dataclass(frozen=True, slots=True)
class Token:
    """One typed word, and where it stands in the text."""

    role: Role
    value: int  # a rank, or how many
    word: str
    start: int
    end: int
    gap: Gap


PASS_WORDS = frozenset(
    ["pass", "p", "过", "過", "过牌", "過牌", "不要", "不出", "要不起", "唔要", "唔出"]
) | {"g", "gp", "by", "bc", "ybq"}  # pinyin initials

# These are cards, except where what follows makes them counts: "3 kings", "三个4".
NUMERALS = {"1": 1, "2": 2, "3": 3, "4": 4, "二": 2, "三": 3, "四": 4}

_RANK_WORDS = (
    "3 三",
    "4 四",
    "5 五",
    "6 六",
    "7 七",
    "8 八",
    "9 九",
    "10 t 0 十 ten",
    "j jack 勾",
    "q queen 圈",
    "k king",
    "a 1 ace 尖",
    "2 二",
    "small_joker black_joker 小王 小鬼 細鬼 细鬼 細王 细王",
    "big_joker red_joker 大王 大鬼",
    "joker 王 鬼 b r x s",
    "rocket jokers both_jokers 王炸 火箭 双王 雙王 双鬼 雙鬼 大小王 大小鬼 大細鬼",
    "wild wild_card 癞子 癩子 赖子 賴子",
)
_SPELLED_PLURALS = {
    "threes": 0,
    "fours": 1,
    "fives": 2,
    "sixes": 3,
    "sevens": 4,
    "eights": 5,
    "nines": 6,
    "twos": TWO,
}
_OTHER_WORDS = (
    # Initials and the buttons' labels. These have no plural: "ds" is two jokers.
    (Role.CARD, SMALL_JOKER, "xw xg small"),
    (Role.CARD, BIG_JOKER, "dw dg d big"),
    (Role.CARD, BOTH_JOKERS, "wz hj sw 🚀"),
    (Role.CARD, ANY_WILD, "lz"),
    (Role.STAR, 0, "★"),
    (Role.COUNT, 1, "one 一"),
    (Role.COUNT, 2, "two 两 兩 俩 倆"),
    (Role.COUNT, 3, "three 仨"),
    (Role.COUNT, 4, "four"),
    (Role.MEASURE, 0, " ".join(MEASURES)),
    (Role.PAIR, 2, "pair pair_of 对 對 对子 對子 孖"),
    (Role.DASH, 0, "- ~ ‐ ‑ – — ― − 〜 到 至 to"),
    (Role.WITH, 0, "with and 带 帶"),
)


def _vocabulary() -> Iterator[tuple[str, tuple[Role, int]]]:
    for rank, words in enumerate(_RANK_WORDS):
        for word in words.split():
            yield word, (Role.CARD, rank)
            if rank not in (EITHER_JOKER, BOTH_JOKERS) and word.isascii():
                for ending in ("s", "'s", "’s"):
                    yield word + ending, (Role.PLURAL, rank)
    for word, rank in _SPELLED_PLURALS.items():
        yield word, (Role.PLURAL, rank)
    for role, value, words in _OTHER_WORDS:
        for word in words.split():
            yield word, (role, value)


_ENTRIES = dict(_vocabulary())
_MEANINGS = {word.replace("_", ""): meaning for word, meaning in _ENTRIES.items()}
WORDS = tuple(word.replace("_", " ") for word in _ENTRIES)


def _pattern(word: str) -> str:
    pattern = re.escape(word).replace("_", r"\s*")
    if word in ("small", "big"):
        return pattern + r"(?!\s*j)"  # "big j" is half typed, and holds no jack.
    if word in ("xw", "dw", "sw"):
        return pattern + "(?!i)"  # "xwith3" begins with one letter's joker.
    # A plural's "s" must not be the start of "small joker", as in "333small joker".
    return pattern + "(?!mall)" if word.endswith("s") else pattern


_WORD = re.compile("|".join(map(_pattern, sorted(_ENTRIES, key=len, reverse=True))))
_SEPARATORS = ",、+"
_SUITS = "♠♥♦♣♤♡♢♧❤"  # the last is the heart that a phone offers first
_FILLER = re.compile(rf"(?:[\s{_SEPARATORS}]|[{_SUITS}][\ufe0e\ufe0f]?)*")
_PASS = re.compile(f"{_FILLER.pattern}(?:{'|'.join(PASS_WORDS)}){_FILLER.pattern}")
_SPACE = re.compile(r"\s+")
_UNKNOWN = re.compile(r"[a-z]+|.", re.DOTALL)

# One character for one, so that a place in the folded text is the same place in what was typed.
_FOLD = {code: chr(code - 0xFEE0).lower() for code in range(0xFF01, 0xFF5F)}
_FOLD |= {code: chr(code).lower() for code in range(ord("A"), ord("Z") + 1)}
_FOLD[ord("､")] = "、"


def fold(text: str) -> str:
    """Remove letter case and full-width forms."""
    return text.translate(_FOLD)


def typed_form(cards: Cards) -> str:
    """Text that `read_cards` reads back as exactly these cards, from any hand that holds them."""
    groups = (name * count for name, count in zip(NAMES, cards.counts, strict=True) if count)
    return " ".join(groups) or "pass"


def is_pass(text: str) -> bool:
    return _PASS.fullmatch(fold(text)) is not None


def scan(text: str) -> list[Token]:
    """Cut text into tokens, longest word first. What is no word becomes an UNKNOWN token."""
    text = fold(text)
    tokens = []
    position = 0
    while (filler := _FILLER.match(text, position)) and (start := filler.end()) < len(text):
        if any(separator in filler[0] for separator in _SEPARATORS):
            gap = Gap.SEPARATOR
        else:
            gap = Gap.SPACE if _SPACE.search(filler[0]) else Gap.NONE
        found = _WORD.match(text, start) or _UNKNOWN.match(text, start)
        assert found is not None
        word, position = _SPACE.sub("", found[0]), found.end()
        role, value = _MEANINGS.get(word, (Role.UNKNOWN, 0))
        tokens.append(Token(role, value, word, start, position, gap))
    return tokens
