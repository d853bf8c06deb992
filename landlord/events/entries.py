"""When an event that is taking entries starts, and when it is called off."""

from dataclasses import replace

from landlord.basics.actor import Closing
from landlord.events.plan import ENTRY_SECONDS, LATEST_START_SECONDS, Event, Night, Plan
from landlord.host.state.tournament import FEWEST_PEOPLE, Occasion, Tournament

SHORTEST_ENTRY_SECONDS = 10 * 60.0
"""An event is not called off until people have been able to join for this long."""
# Those who have joined stay in if a manager puts the start off by no more than this.
_LONGEST_DELAY_SECONDS = 2 * 3600.0


def occasion_for(event: Event, plan: Plan, night: Night, starts_at: float) -> Occasion:
    following = event.night_after(night.at)
    return Occasion(plan.name, night.day, night.at, starts_at, following and following.at)


def occasion_of(tournament: Tournament) -> Occasion:
    assert tournament.occasion is not None
    return tournament.occasion


def first_start(night: Night, now: float) -> float:
    """For entries that open now."""
    return night.at if now < night.at else now + SHORTEST_ENTRY_SECONDS


def start_for(tournament: Tournament, night: Night, joinable_since: float, now: float) -> float:
    """It is put off while too few have joined, if they have hardly had the chance."""
    occasion = occasion_of(tournament)
    starts_at = occasion.starts_at if occasion.due_at == night.at else night.at
    is_short_of_people = starts_at <= now and len(tournament.people) < FEWEST_PEOPLE
    if is_short_of_people and now < night.at + LATEST_START_SECONDS:
        return max(starts_at, joinable_since + SHORTEST_ENTRY_SECONDS)
    return starts_at


def why_called_off(occasion: Occasion, event: Event, now: float) -> tuple[Closing, Occasion] | None:
    night = event.next_night
    if night is None:
        return Closing.ADMIN, replace(occasion, next_at=None)
    if event.skipped_at is not None and event.skipped_at >= occasion.due_at:
        return Closing.EXPIRED, replace(occasion, next_at=night.at)
    if night.at - now > ENTRY_SECONDS + _LONGEST_DELAY_SECONDS:
        return Closing.ADMIN, replace(occasion, next_at=night.at, is_put_off=True)
    return None
