"""What people type around the cards in chat: "play", a closing mark, and the name of the kind."""

import re
from typing import NamedTuple

from landlord.rules.plays import Kind
from landlord.rules.typed.vocabulary import MEASURES, fold

_TRIPLETS = (Kind.TRIPLET, Kind.TRIPLET_SINGLE, Kind.TRIPLET_PAIR)
_AIRPLANES = (Kind.AIRPLANE, Kind.AIRPLANE_SINGLES, Kind.AIRPLANE_PAIRS)

# Each name with the kinds it may mean, the plainest first. The bot's labels must all be here.
_KIND_NAMES = (
    ((Kind.SINGLE,), "single|单|單|单张|單張"),
    ((Kind.PAIR,), "pair|对|對|对子|對子|一对|一對"),
    (_TRIPLETS, "triplet|triple|三张|三張|三条|三條"),
    ((Kind.TRIPLET_SINGLE,), "triplet + single|三带一|三帶一"),
    ((Kind.TRIPLET_PAIR,), "triplet + pair|三带一对|三帶一對|三带二|三帶二"),
    ((Kind.STRAIGHT,), "straight|顺子|順子|顺|順|单顺|單順|sz"),
    ((Kind.PAIR_STRAIGHT,), "pair straight|连对|連對|双顺|雙順|ld"),
    (_AIRPLANES, "airplane|plane|飞机|飛機|三顺|三順|fj"),
    (_AIRPLANES[1:], "飞机带翅膀|飛機帶翅膀"),
    ((Kind.AIRPLANE_SINGLES,), "airplane + singles|飞机带单|飛機帶單"),
    ((Kind.AIRPLANE_PAIRS,), "airplane + pairs|飞机带对|飛機帶對"),
    ((Kind.FOUR_SINGLES, Kind.FOUR_PAIRS), "four + two|四带二|四帶二"),
    ((Kind.FOUR_PAIRS,), "four + two pairs|四带两对|四帶兩對"),
    ((Kind.BOMB, Kind.SOFT_BOMB, Kind.WILD_BOMB), "bomb|炸弹|炸彈|炸|zd|💣"),
    ((Kind.BOMB,), "hard bomb|硬炸|硬炸弹|硬炸彈"),
    ((Kind.SOFT_BOMB,), "soft bomb|软炸|軟炸|软炸弹|軟炸彈"),
    ((Kind.WILD_BOMB,), "wild bomb|癞子炸弹|癩子炸彈|纯癞子炸弹|純癩子炸彈"),
    ((Kind.ROCKET,), "rocket|王炸|火箭"),
)
_SPELLINGS = {name: kinds for kinds, names in _KIND_NAMES for name in names.split("|")}
_KINDS = {name.replace(" ", ""): kinds for name, kinds in _SPELLINGS.items()}
_NAME = "|".join(
    r"\s*".join(map(re.escape, name.split())) for name in sorted(_SPELLINGS, key=len, reverse=True)
)
_NAME_BEFORE = re.compile(rf"\s*(?P<name>{_NAME})(?!\s*of)\s*:?(?P<cards>.*)", re.DOTALL)
_NAME_AFTER = re.compile(rf"(?P<cards>.*)\(\s*(?P<name>{_NAME})\s*\)\s*", re.DOTALL)
_OPENING = re.compile(
    rf"\s*(?:我?(?:出牌|[出打来來]):?\s*(?:一?[{MEASURES}])?|play:?|[▶🃏]\ufe0f?)"
)
_CLOSING = re.compile(r"(?<=[^\s。.!])\s*[。.!][\s。.!]*\Z")


class NamedKind(NamedTuple):
    """Text that names a kind of play beside its cards. Both parts are as they were typed."""

    kinds: tuple[Kind, ...]
    name: str
    cards: str


def without_closing(text: str) -> str:
    """The text less a closing full stop or exclamation mark."""
    closing = _CLOSING.search(fold(text))
    return text[: closing.start()] if closing else text


def without_chat(text: str) -> str:
    """The text less a leading "play" or "出个", and less its closing mark."""
    text = without_closing(text)
    opening = _OPENING.match(fold(text))
    return text[opening.end() :] if opening else text


def named_kind(text: str) -> NamedKind | None:
    """A kind's name in brackets after the cards, or else before them."""
    found = _NAME_AFTER.fullmatch(fold(text)) or _NAME_BEFORE.fullmatch(fold(text))
    if found is None:
        return None
    name, cards = (text[found.start(part) : found.end(part)] for part in ("name", "cards"))
    return NamedKind(_KINDS["".join(found["name"].split())], name, cards)
