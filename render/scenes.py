"""Turns a view into what the renderer draws, and into alt text."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from data.locales import Catalogue, words
from landlord.host.snapshot import TableSnapshot
from landlord.host.table import Mascot, Seat, SeatStatus
from landlord.rules import SEATS, Kind, View
from render import Effect, Scene, Sitter, Words

_EFFECTS = {
    Kind.BOMB: Effect.BOMB,
    Kind.ROCKET: Effect.ROCKET,
    Kind.AIRPLANE: Effect.AIRPLANE,
    Kind.AIRPLANE_SINGLES: Effect.AIRPLANE,
    Kind.AIRPLANE_PAIRS: Effect.AIRPLANE,
}


def effect_of(view: View) -> Effect | None:
    """What the latest move sets off."""
    if view.outcome:
        return Effect.SPRING if view.outcome.spring or view.outcome.anti_spring else Effect.WIN
    latest = view.history[-1] if view.history else None
    return _EFFECTS.get(latest.kind) if latest else None


def live_scene(
    say: Catalogue,
    snapshot: TableSnapshot,
    avatar_of: Callable[[int], bytes | None],
    *,
    grouped: bool = False,
) -> Scene | None:
    table, view = snapshot.table, snapshot.view
    if view is None or (table.closed and not view.outcome):
        return None
    sitters = tuple(
        _sitter(say, seat, avatar_of(seat.person.id) if seat.person else None, table.total_of(seat))
        for seat in table.seats
    )
    return Scene(view, sitters, _words(say, view), grouped)


def past_scene(say: Catalogue, seats: Sequence[Seat], view: View) -> Scene:
    return Scene(view, tuple(_sitter(say, seat, None, 0) for seat in seats), _words(say, view))


def alt_text(say: Catalogue, scene: Scene) -> str:
    view, parts = scene.view, [say("alt-table")]
    if view.outcome:
        parts.append(words.headline(say, view))
    for seat in SEATS:
        facts = [scene.sitters[seat].name, say("alt-card-count", count=view.counts[seat])]
        if view.landlord is not None:
            facts.insert(1, words.role(say, view, seat))
        if moves := view.moves_of(seat):
            facts.append(words.action(say, moves[-1]))
        parts.append(say("list-separator").join(facts))
    if view.hand:
        parts.append(say("alt-hand", cards=words.cards(say, view.hand.by_rank())))
    return words.SEPARATOR.join(parts)


def _sitter(say: Catalogue, seat: Seat, avatar: bytes | None, total: int) -> Sitter:
    return Sitter(
        words.bare_name(say, seat),
        avatar,
        None if seat.mascot is None else "long" if seat.mascot is Mascot.LONG else "hu",
        seat.status is not SeatStatus.PERSON,
        total,
    )


def _words(say: Catalogue, view: View) -> Words:
    fixed, effect = _fixed_words(say), effect_of(view)
    if view.outcome:
        winners = say("landlord-wins" if view.outcome.landlord_won else "peasants-win")
        shout = say("anti-spring" if view.outcome.anti_spring else "spring")
        return replace(
            fixed,
            headline=winners,
            caption=words.factors(say, view),
            effect=shout if effect is Effect.SPRING else winners,
        )
    return replace(fixed, effect=say(f"kind-{effect}")) if effect else fixed


@cache
def _fixed_words(say: Catalogue) -> Words:
    return Words(
        landlord=say("landlord"),
        peasant=say("peasant"),
        passed=say("pass"),
        no_bid=say("no-bid"),
        bids=(say("bid", points=1), say("bid", points=2), say("bid", points=3)),
        double=say("double"),
        no_double=say("no-double"),
        kitty=say("kitty"),
        bid=say("bid-label"),
        small_joker=say("small-joker"),
        big_joker=say("big-joker"),
        auto=say("auto"),
        headline="",
        caption="",
        effect="",
    )
