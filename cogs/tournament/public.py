"""A tournament's public message."""

from collections.abc import Callable
from dataclasses import replace

from cogs.kit.delivery.avatars import Avatars
from cogs.kit.delivery.live_message import Address, Content, Draft, LiveMessage
from cogs.kit.delivery.live_picture import SheetRequest
from cogs.kit.delivery.public_address import PublicAddress
from cogs.tournament.messages.public import picture, public_layout
from data.locales import catalogue
from landlord.basics.actor import Closing
from landlord.host.state.tournament import TournamentSnapshot
from landlord.tournament.live import LiveTournament


class TournamentMessage:
    """The content of the one message that everyone sees: the entries, and then the standings."""

    def __init__(
        self,
        live: LiveTournament,
        address: PublicAddress,
        avatars: Avatars,
        new_message: Callable[[Content, Address], LiveMessage],
    ) -> None:
        self.address = address
        self.message = new_message(self, address)
        self.say = catalogue(live.tournament.settings.language)
        self._live = live
        self._avatars = avatars
        self._tournament = live.tournament

    def refresh(self) -> None:
        before, tournament = self._tournament, self._live.tournament
        self._tournament = tournament
        if tournament.closed is Closing.FINISHED and not before.closed:
            self.address.move()  # Below the panels, where everyone is looking.
        elif tournament.scored != before.scored:
            self.address.move_if_buried_or_old()
        self.message.refresh()

    def try_again(self) -> None:
        """Finds out whether Discord still has the message, and takes its edits."""
        self.address.set_blocked(False)
        self.message.redraw_in_full()

    async def draft(self) -> Draft:
        layout = public_layout(self.say, self._snapshot())
        return Draft(layout, self._live.note_announced) if self._live.closed else Draft(layout)

    def picture(self) -> SheetRequest | None:
        tournament = self._snapshot().tournament
        sheet = picture(self.say, tournament, self._avatars.of)
        return SheetRequest(sheet, tournament.place.guild_id) if sheet else None

    def is_urgent(self) -> bool:
        return self._live.closed is not None

    def _snapshot(self) -> TournamentSnapshot:
        snapshot = self._live.snapshot()
        if not self.address.must_hide_names:
            return snapshot
        entrants = tuple(replace(e, person=e.person.nameless) for e in snapshot.tournament.entrants)
        playing = tuple(tuple(p.nameless for p in table) for table in snapshot.still_playing)
        tournament = replace(snapshot.tournament, entrants=entrants)
        return replace(snapshot, tournament=tournament, still_playing=playing)
