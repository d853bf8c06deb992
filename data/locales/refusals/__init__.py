"""Why something was refused, as its player reads it."""

from data.locales import Catalogue
from landlord.rules import Refusal


def reason(say: Catalogue, refusal: Refusal) -> str:
    return say(f"refusal-{refusal.code}")
