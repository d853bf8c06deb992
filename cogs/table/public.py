"""A public table's message."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

from cogs.kit.delivery.avatars import Avatars
from cogs.kit.delivery.live_message import Address, Content, Draft, LiveMessage
from cogs.kit.delivery.live_picture import PictureRequest, SheetRequest, TableRequest
from cogs.kit.delivery.public_address import PublicAddress
from cogs.kit.delivery.uploads import Uploads
from cogs.table.messages import totals
from cogs.table.messages.public import kept_text, table_layout
from data.locales import catalogue
from landlord.basics.people import Person
from landlord.host.live import LiveTable
from landlord.host.state.seating import with_names
from landlord.host.state.snapshot import TableSnapshot


class Audience(Protocol):
    """What the table's message needs to know of its panels and its sound."""

    def without_panel(self) -> Sequence[Person]: ...

    def has_sound(self) -> bool: ...

    def warn_of_block(self, is_blocked: bool) -> None: ...

    def move_panels_below(self) -> None: ...


class TableMessage:
    """The content of the message that everyone sees: the table as a spectator may know it."""

    def __init__(
        self,
        live: LiveTable,
        audience: Audience,
        address: PublicAddress,
        uploads: Uploads,
        avatars: Avatars,
        new_message: Callable[[Content, Address], LiveMessage],
    ) -> None:
        self.address = address
        self.message = new_message(self, address)
        self._live = live
        self._audience = audience
        self._uploads = uploads
        self._avatars = avatars
        self._before = self._snapshot()

    def refresh(self) -> None:
        last, self._before = self._before, self._snapshot()
        before, table = last.table, self._live.table
        if before.totals and not table.totals and table.deals != before.deals:
            # The last totals, or the podium, stay in the chat.
            self.address.move(leaving=kept_text(catalogue(table.settings.language), last))
        elif (before.deals, before.is_match_over) != (table.deals, table.is_match_over):
            self.address.move_if_buried_or_old()
        self.message.refresh()

    def try_again(self) -> None:
        """Finds out whether Discord still takes this table's edits."""
        self.address.set_blocked(False)
        self.message.redraw_in_full()

    async def draft(self) -> Draft:
        say, audience = catalogue(self._live.table.settings.language), self._audience
        absent = () if self.address.must_hide_names else audience.without_panel()
        as_text = not self._uploads.allowed_in(self._live.table.place.guild_id)
        return Draft(
            table_layout(
                say, self._snapshot(), absent, sound_on=audience.has_sound(), as_text=as_text
            )
        )

    def picture(self) -> PictureRequest:
        snapshot = self._snapshot()
        table, say = snapshot.table, catalogue(snapshot.table.settings.language)
        if table.is_match_over and table.totals:
            return SheetRequest(totals.podium(say, table, self._avatars.of), table.place.guild_id)
        return TableRequest(snapshot, say, table.place.guild_id, table.settings.effects)

    def is_urgent(self) -> bool:
        return False

    def _snapshot(self) -> TableSnapshot:
        snapshot = self._live.snapshot(None)
        if not self.address.must_hide_names:
            return snapshot
        return replace(snapshot, table=with_names(replace(snapshot.table, queue=()), {}))
