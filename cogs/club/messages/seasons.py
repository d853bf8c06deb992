"""The announcement of a season's end."""

from collections.abc import Sequence

from cogs.kit import markdown
from cogs.kit.layout import MAX_TEXT, first_within, lines, small
from data.locales import Catalogue, words
from data.store.seasons import CROWN_HANDS, Crown
from landlord.host.state.counting import Section

# How many who share a crown are named, and at what length: as fully as Discord's limit allows.
_NAMING = ((12, 32), (6, 32), (6, 12), (3, 12))


def announcement(say: Catalogue, season: int, crowns: Sequence[Crown]) -> str:
    drafts = (
        lines(
            say("season-over", season=season),
            lines(*(_line(say, crown, *naming) for crown in crowns)) or say("season-no-champion"),
            small(say("season-counting", hands=CROWN_HANDS)),
            small(say("season-kept", season=season, next=season + 1)),
        )
        for naming in _NAMING
    )
    return first_within(MAX_TEXT, drafts)


def _line(say: Catalogue, crown: Crown, most_names: int, longest_name: int) -> str:
    style = words.style(say, crown.style) if crown.style else None
    board = words.SEPARATOR.join(filter(None, [style, say(f"board-{crown.section}")]))
    if not crown.names:
        return say("season-uncrowned", section=board)
    named = [markdown.person(say, name, longest_name) for name in crown.names]
    names = words.listed(say, named, most_names)
    if crown.section is Section.AI:
        rating = words.rating(say, crown.figure)
        return say("season-champion-by-rating", section=board, names=names, rating=rating)
    return say("season-champion", section=board, names=names, points=words.signed(crown.figure))
