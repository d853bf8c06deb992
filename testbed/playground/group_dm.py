"""A group DM, which an app reaches only through people who have installed it for themselves."""

from collections import Counter
from dataclasses import dataclass, field

from testbed.playground.errors import ApiError
from testbed.playground.model import Channel, Interaction, Json, User
from testbed.playground.world import World

_MOST_FOLLOW_UPS = 5


@dataclass(eq=False, slots=True)
class GroupDm(Channel):
    """The bot is not in it, so only interactions' tokens work there."""

    people: tuple[User, ...] = ()
    shuts_out_bot: bool = True
    follow_ups: Counter[int] = field(default_factory=Counter, repr=False)

    def wire(self) -> Json:
        return {
            "id": str(self.id),
            "type": 3,
            "name": self.name,
            "owner_id": str(self.people[0].id),
            "recipients": [person.wire() for person in self.people],
        }

    def count_follow_up(self, interaction: Interaction) -> None:
        if self.follow_ups[interaction.id] >= _MOST_FOLLOW_UPS:
            message = "This interaction has hit the maximum number of follow up messages"
            raise ApiError(400, message, 40094)
        self.follow_ups[interaction.id] += 1


def add_group_dm(world: World, *people: User) -> GroupDm:
    """Everyone in it has installed the app."""
    group = GroupDm(world.fixed_id(), "friends", people=people)
    world.channels[group.id] = group
    return group
