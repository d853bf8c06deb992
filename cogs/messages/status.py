"""A table's state in words: the same facts as its picture. Shared by the panel and the table."""

from collections.abc import Sequence

from cogs.messages import markdown
from cogs.messages.layout import lines, small
from data.locales import Catalogue, words
from data.locales.words import SEPARATOR
from landlord.host.daily import day_of
from landlord.host.snapshot import TableSnapshot
from landlord.host.table import Closing, Seat, SeatStatus, Table
from landlord.rules import SEATS, Bid, Phase, Rules, View

_LISTED = 12
_SHORT_NAME = 16


def describe(say: Catalogue, snapshot: TableSnapshot) -> str:
    table, view = snapshot.table, snapshot.view
    if view is None:
        return closing(say, snapshot) or _lobby(say, snapshot)
    if view.outcome:
        return lines(
            result(say, table.seats, view), uncounted(say, snapshot), _after_the_hand(say, snapshot)
        )
    if table.closed:
        return closing(say, snapshot)
    return lines(
        _whose_turn(say, snapshot, view),
        say("stalled") if snapshot.stalled else None,
        position(say, table.seats, view),
        _queue(say, table),
    )


def position(say: Catalogue, seats: Sequence[Seat], view: View) -> str:
    return lines(
        *(_seat(say, seats[index], index, view) for index in _from_viewer(view)),
        _stake(say, view),
        _to_beat(say, seats, view),
    )


def result(say: Catalogue, seats: Sequence[Seat], view: View) -> str:
    assert view.outcome is not None
    outcome = view.outcome
    settled = [
        say(
            "result-seat",
            seat=_title(say, seats[index], index, view),
            points=words.signed(outcome.scores[index]),
            cards=words.cards(say, outcome.remaining[index].by_rank())
            or say("went-out", play=words.action(say, view.history[-1])),
        )
        for index in _from_viewer(view)
    ]
    return lines(f"🏁 **{words.headline(say, view)}**", *settled, _itemised(say, seats, view))


def uncounted(say: Catalogue, snapshot: TableSnapshot) -> str | None:
    """Why this result is missing from a board that it would otherwise be on."""
    table, view = snapshot.table, snapshot.view
    if view is None or snapshot.ended_at is None or not table.mode.keeps_score:
        return None
    if table.daily and day_of(snapshot.ended_at) != table.daily.day:
        return say("daily-late")
    notes = (
        say("unearned-yours")
        if seat == view.seat
        else say("unearned", name=markdown.name(say, table.seats[seat], _SHORT_NAME))
        for seat in snapshot.unearned_wins
    )
    return lines(*notes)


def fairness(say: Catalogue, snapshot: TableSnapshot) -> str | None:
    """The seed's hash until everyone has had a turn, and the seed itself at the end."""
    if snapshot.view is None or (
        snapshot.seed is None and len(snapshot.view.history) >= len(SEATS)
    ):
        return None
    seed = small(say("seed", seed=snapshot.seed.hex())) if snapshot.seed else None
    return lines(small(say("seed-hash", hash=snapshot.seed_hash)), seed)


def closing(say: Catalogue, snapshot: TableSnapshot) -> str:
    reason = snapshot.table.closed
    if reason in (None, Closing.FINISHED):
        return ""
    void = snapshot.phase in (Phase.BIDDING, Phase.DOUBLING, Phase.PLAYING)
    return lines(say(f"closed-{reason}"), say("hand-void") if void else None)


def rules_summary(say: Catalogue, table: Table) -> str:
    names = ("level", "speed", *Rules().as_json(), "tracker")
    return small(SEPARATOR.join(words.setting(say, n, table.settings.get(n)) for n in names))


def _lobby(say: Catalogue, snapshot: TableSnapshot) -> str:
    seats = snapshot.table.seats
    return lines(
        say("lobby-title", seated=len(seats)),
        *(f"🪑 {markdown.name(say, seat)}" for seat in seats),
        say("lobby-help"),
        say("stalled") if snapshot.stalled else None,
        say("lobby-expires", when=markdown.relative(snapshot.deadline))
        if snapshot.deadline
        else None,
        rules_summary(say, snapshot.table),
    )


def _whose_turn(say: Catalogue, snapshot: TableSnapshot, view: View) -> str:
    if view.phase is Phase.PASSED_OUT:
        return say("passed-out")
    seats = snapshot.table.seats
    if snapshot.is_own_turn:
        leading = view.phase is Phase.PLAYING and view.standing is None
        turn = say("your-lead" if leading else f"your-turn-{view.phase}")
    else:
        names = say("list-separator").join(markdown.name(say, seats[s]) for s in view.to_act)
        turn = say(f"waiting-{view.phase}", names=names)
    if snapshot.deadline:
        turn += f"{SEPARATOR}⏱️ {markdown.relative(snapshot.deadline)}"
    redealt = snapshot.table.redealt and view.phase is Phase.BIDDING
    return lines(turn, say("redealt") if redealt else None)


def _from_viewer(view: View) -> list[int]:
    return [((view.seat or 0) + step) % len(SEATS) for step in SEATS]


def _title(say: Catalogue, seat: Seat, index: int, view: View) -> str:
    name = markdown.name(say, seat)
    if index == view.seat:
        name = say("you", name=name)
    if view.landlord is None:
        return f"🪑 {name}"
    return f"{words.role_mark(view, index)} {name}{SEPARATOR}{words.role(say, view, index)}"


def _seat(say: Catalogue, seat: Seat, index: int, view: View) -> str:
    parts = [_title(say, seat, index, view), say("card-count", count=view.counts[index])]
    if seat.status is not SeatStatus.PERSON:
        parts.append(say(f"status-{seat.status}"))
    if view.doubles and view.doubles[index]:
        parts.append(say("doubled"))
    bid, moves = view.bid_of(index), view.moves_of(index)
    if view.landlord is None and bid is not None:
        parts.append(words.action(say, Bid(bid)))
    elif moves and index not in view.to_act:
        parts.append(words.action(say, moves[-1]))
    return SEPARATOR.join(parts)


def _stake(say: Catalogue, view: View) -> str | None:
    if view.kitty is None:
        return None
    kitty = words.cards(say, view.kitty.by_rank())
    return say("stake", bid=view.bid, multiplier=view.multiplier, kitty=kitty)


def _to_beat(say: Catalogue, seats: Sequence[Seat], view: View) -> str | None:
    if view.standing is None or view.standing_seat is None:
        return None
    name = markdown.name(say, seats[view.standing_seat])
    return say("to-beat", play=words.play(say, view.standing), name=name)


def _itemised(say: Catalogue, seats: Sequence[Seat], view: View) -> str:
    own = (
        words.factor(say, factor, markdown.name(say, seats[factor.only_for]))
        for factor in view.factors
        if factor.only_for is not None
    )
    return say("result-stake", factors=SEPARATOR.join([words.factors(say, view), *own]))


def _after_the_hand(say: Catalogue, snapshot: TableSnapshot) -> str:
    table = snapshot.table
    if not table.mode.keeps_score:
        return say("practice-over")
    if table.mode.one_hand:
        return ""
    totals = sorted(table.totals, key=lambda total: -total.points)
    listed = [f"{markdown.name(say, t, _SHORT_NAME)} {words.signed(t.points)}" for t in totals]
    running = say("totals", totals=_at_most(say, listed))
    if table.closed:
        return lines(running, closing(say, snapshot))
    countdown = None
    if snapshot.deadline:
        waited_for = (p for p in table.voters if p.id not in table.ready)
        names = say("list-separator").join(
            markdown.person(say, p.name, _SHORT_NAME) for p in waited_for
        )
        countdown = say("next-deal", when=markdown.relative(snapshot.deadline), names=names)
    return lines(
        running, _queue(say, table), countdown, say("stalled") if snapshot.stalled else None
    )


def _queue(say: Catalogue, table: Table) -> str | None:
    names = [markdown.person(say, person.name, _SHORT_NAME) for person in table.queue]
    return say("queue", names=_at_most(say, names)) if names else None


def _at_most(say: Catalogue, items: list[str]) -> str:
    more = [say("and-more", count=len(items) - _LISTED)] if len(items) > _LISTED else []
    return SEPARATOR.join(items[:_LISTED] + more)
