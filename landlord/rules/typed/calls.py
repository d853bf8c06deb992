"""What is typed before the first card: a bid, a call, a grab, a double or the open hand.

A call is one whole phrase from these tables. Nothing is read through the cards' vocabulary, so
"A", "0", "♠3" and "play 3" are no bids.
"""

import re

from landlord.rules.actions import SUPER_DOUBLE, Action, Bid, Double, OpenHand, Phase
from landlord.rules.typed.chat import without_closing
from landlord.rules.typed.refusals import MAX_TEXT_LENGTH
from landlord.rules.typed.vocabulary import PASS_WORDS, fold
from landlord.rules.view import View

# Phrases are written without their spaces. The buttons' own labels must all be here.
_YES = "yes|y|要|是|好|係"
_NO = "|".join(["no|n|不|否|唔好", *sorted(PASS_WORDS)])
_NO_BID = f"{_NO}|(?:no|don['’]?t)(?:bid|call|grab)|bid0|叫?0分|[不唔][叫抢搶](?:分|地主)?"


def _points(digit: int, *names: str) -> str:
    """Only a digit is a bid by itself."""
    number = f"(?:{'|'.join([str(digit), *names])})"
    return f"{digit}|(?:bid|call|叫分?){number}(?:points?|分)?|{number}(?:points?|分)"


# By the view's stage.
_CALLS: dict[str, dict[Action, str]] = {
    "bidding": {
        Bid(1): _points(1, "one", "一"),
        Bid(2): _points(2, "two", "二", "两", "兩"),
        Bid(3): _points(3, "three", "三"),
        Bid(0): _NO_BID,
    },
    "call": {Bid(1): f"{_YES}|bid|call(?:landlord)?|叫(?:地主)?", Bid(0): _NO_BID},
    # Here "g" could be "grab" as well as 过.
    "grab": {
        Bid(1): f"{_YES}|grab(?:landlord|back)?|[抢搶](?:地主)?",
        Bid(0): f"(?!g$)(?:{_NO_BID})",
    },
    "doubling": {
        Double(True): f"{_YES}|double|加倍?",
        SUPER_DOUBLE: "super(?:double)?|超(?:[级級]加倍|加)",
        Double(False): f"{_NO}|(?:no|don['’]?t)double|[不唔]加倍?",
    },
    "playing": {OpenHand(): "open(?:hand)?|明牌"},
}
_SPEAKER = re.compile(r"\A\s*(?:i\s|我)")


def read_call(text: str, view: View) -> Action | None:
    """What the text answers to the question of this stage, even if the rules will refuse it."""
    return _answer(text, view.stage)


def phase_answered(text: str) -> Phase | None:
    """The bidding or the doubling, if the text is an answer in just one of them. "Yes" is not."""
    is_bid = any(_answer(text, stage) for stage in ("bidding", "call", "grab"))
    is_double = _answer(text, "doubling") is not None
    if is_bid == is_double:
        return None
    return Phase.BIDDING if is_bid else Phase.DOUBLING


def calls_open(view: View) -> list[Action]:
    """What this seat may say now, in the order of the buttons."""
    return [action for action in _CALLS.get(view.stage, ()) if view.allows(action)]


def _answer(text: str, stage: str) -> Action | None:
    if len(text) > MAX_TEXT_LENGTH:
        return None
    phrase = "".join(_SPEAKER.sub("", fold(without_closing(text))).split())
    calls = _CALLS.get(stage, {})
    return next((call for call, pattern in calls.items() if re.fullmatch(pattern, phrase)), None)
