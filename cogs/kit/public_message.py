"""The one message that everyone sees of a table or a tournament."""

from cogs.kit.delivery.live_message import Content, LiveMessage
from cogs.kit.delivery.public_address import PublicAddress
from cogs.kit.delivery.shared import Delivery
from landlord.basics.actor import Actor


class PublicMessage(Content):
    """Keeps the message up. A subclass says what it shows."""

    def __init__(self, delivery: Delivery, subject: Actor, turn: str = "") -> None:
        self.address = PublicAddress(delivery, subject, self)
        self.message = LiveMessage(delivery, self, self.address, turn)
        self._delivery = delivery
        self._guild_id = subject.place.guild_id

    @property
    def has_pictures(self) -> bool:
        return self._delivery.uploads.allowed_in(self._guild_id)

    def try_again(self) -> None:
        """Finds out whether Discord still has the message, and takes its edits."""
        self.address.unblock()
        self.message.redraw_in_full()

    def access_changed(self) -> None:
        pass

    def was_posted(self) -> None:
        pass
