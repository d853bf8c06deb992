"""The name of whoever has a seat, in markdown."""

from cogs.kit.markdown import SHORT_NAME, as_text
from data.locales import Catalogue
from data.locales.words import bare_name
from landlord.host.state.table import Mascot, Seat, Total

_MASCOT_EMOJI = {Mascot.LONG: "🐉", Mascot.HU: "🐯", Mascot.XIONG: "🐼"}


def full(say: Catalogue, who: Seat | Total) -> str:
    if who.mascot:
        return f"{bare_name(say, who)} {_MASCOT_EMOJI[who.mascot]}"
    return as_text(bare_name(say, who))


def short(say: Catalogue, who: Seat | Total) -> str:
    return as_text(bare_name(say, who), SHORT_NAME)
