"""A server's Scheduled Event. Only the external kind is simulated, which has no voice channel."""

import enum
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

EXTERNAL = 3
MEMBERS_ONLY = 2


class Status(enum.IntEnum):
    """Discord's numbers for how far an event has got."""

    SCHEDULED = 1
    ACTIVE = 2
    COMPLETED = 3
    CANCELED = 4


@dataclass(eq=False, slots=True)
class ScheduledEvent:
    """It begins and ends by itself, at its times."""

    id: int
    guild_id: int
    creator_id: int
    now: Callable[[], float] = field(repr=False)
    name: str
    description: str | None
    location: str
    start: datetime
    end: datetime
    given_status: Status = Status.SCHEDULED

    @property
    def status(self) -> Status:
        moments_passed = sum(self.now() >= moment.timestamp() for moment in (self.start, self.end))
        return max(self.given_status, Status(Status.SCHEDULED + moments_passed))

    @property
    def is_finished(self) -> bool:
        return self.status in (Status.COMPLETED, Status.CANCELED)

    def wire(self) -> dict[str, Any]:
        return {
            "id": str(self.id),
            "guild_id": str(self.guild_id),
            "creator_id": str(self.creator_id),
            "name": self.name,
            "description": self.description,
            "scheduled_start_time": self.start.isoformat(),
            "scheduled_end_time": self.end.isoformat(),
            "status": self.status,
            "privacy_level": MEMBERS_ONLY,
            "entity_type": EXTERNAL,
            "entity_metadata": {"location": self.location},
            "entity_id": None,
            "channel_id": None,
            "image": None,
            "recurrence_rule": None,
            "guild_scheduled_event_exceptions": [],
        }
