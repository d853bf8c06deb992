"""A player's private panel while a tournament takes entries."""

from collections.abc import Callable
from dataclasses import replace

from cogs.kit.delivery.live_message import Address, Content, Draft, LiveMessage
from cogs.kit.delivery.panel_address import PanelAddress
from cogs.kit.layout import lines
from cogs.tournament.messages.public import entry_panel
from data.locales import Catalogue
from data.store.settings import Preferences
from landlord.tournament.live import LiveTournament


class EntryPanel:
    """The content of an entrant's live message, until the first deal hands that to a `Panel`."""

    def __init__(
        self,
        live: LiveTournament,
        user_id: int,
        say: Catalogue,
        preferences: Preferences,
        address: PanelAddress,
        new_message: Callable[[Content, Address], LiveMessage],
    ) -> None:
        self.user_id = user_id
        self.say = say
        self.preferences = preferences
        self.note: str | None = None
        self.address = address
        self.message = new_message(self, address)
        address.on_expiring = self.message.refresh
        self._live = live

    async def draft(self) -> Draft:
        layout = entry_panel(self.say, self._live.tournament, self.user_id)
        note = self.say("entry-asleep") if self.address.is_expiring else self.note
        return Draft(replace(layout, text=lines(layout.text, note)))

    def picture(self) -> None:
        return None

    def is_urgent(self) -> bool:
        return False
