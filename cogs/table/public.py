"""A public table's message."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from cogs.kit.delivery.live_message import Draft
from cogs.kit.delivery.shared import Delivery
from cogs.kit.pictures import Wanted
from cogs.kit.public_message import PublicMessage
from cogs.table.messages import totals
from cogs.table.messages.public import kept_text, table_layout
from cogs.table.picture import table_picture
from data.locales import catalogue
from landlord.basics.people import Person
from landlord.host.live import LiveTable
from landlord.host.state.seating import with_names
from landlord.host.state.snapshot import TableSnapshot


class Audience(Protocol):
    """What the table's message needs to know of its panels and its sound."""

    def without_panel(self) -> Sequence[Person]: ...

    def has_sound(self) -> bool: ...

    def refresh_panels(self) -> None: ...

    def move_panels_below(self) -> None: ...


class TableMessage(PublicMessage):
    """The table as a spectator may know it."""

    def __init__(self, delivery: Delivery, live: LiveTable, audience: Audience) -> None:
        super().__init__(delivery, live, live.stamp)
        self._live = live
        self._audience = audience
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

    def access_changed(self) -> None:
        self._audience.refresh_panels()

    def was_posted(self) -> None:
        self._audience.move_panels_below()

    def draft(self) -> Draft:
        say, audience = catalogue(self._live.table.settings.language), self._audience
        absent = () if self.address.must_hide_names else audience.without_panel()
        as_text = not self.has_pictures
        return Draft(
            table_layout(
                say, self._snapshot(), absent, sound_on=audience.has_sound(), as_text=as_text
            )
        )

    def picture(self) -> Wanted | None:
        if not self.has_pictures:
            return None
        snapshot, avatars = self._snapshot(), self._delivery.avatars
        table, say = snapshot.table, catalogue(snapshot.table.settings.language)
        if table.is_match_over and table.totals:
            return totals.podium(say, table, avatars.of)
        return table_picture(say, snapshot, avatars)

    def _snapshot(self) -> TableSnapshot:
        snapshot = self._live.snapshot(None)
        if not self.address.must_hide_names:
            return snapshot
        return replace(snapshot, table=with_names(replace(snapshot.table, queue=()), {}))
