"""Why something was refused, as its player reads it."""

from data.locales import Catalogue, words
from landlord.rules import Refusal
from landlord.rules.flaws import flaw_of
from landlord.rules.plays import NoAnswer, NoReading


def reason(say: Catalogue, refusal: Refusal) -> str:
    """One sentence, which fits a panel's line."""
    if isinstance(refusal, NoReading | NoAnswer):
        return say(f"flaw-{flaw_of(refusal)}", **_facts(say, refusal))
    return words.said(say, refusal.wording)


def short_reason(say: Catalogue, refusal: Refusal) -> str:
    """A few words, such as "needs 7 cards", for a refusal from `Selection.read`."""
    if isinstance(refusal, NoReading | NoAnswer):
        return say(f"flaw-{flaw_of(refusal)}.short", **_facts(say, refusal))
    key = f"flaw-{refusal.code}"
    return say(f"{key if say.has(key) else 'flaw-no_combination'}.short")


def _facts(say: Catalogue, refusal: NoReading | NoAnswer) -> dict[str, str | int]:
    facts: dict[str, str | int] = {}
    if isinstance(refusal, NoReading) and refusal.kind:
        facts["named"] = say(f"kind-{refusal.kind}").lower()
    if standing := refusal.standing:
        facts["kind"] = say(f"kind-{standing.kind}").lower()
        facts["count"] = len(standing.cards)
        facts["rank"] = words.face(say, standing.rank)
    return facts
