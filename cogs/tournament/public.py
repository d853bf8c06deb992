"""A tournament's public message."""

from dataclasses import replace

from cogs.kit.delivery.live_message import Draft
from cogs.kit.delivery.shared import Delivery
from cogs.kit.pictures import Sheet
from cogs.kit.public_message import PublicMessage
from cogs.tournament.messages.public import picture, public_layout
from data.locales import catalogue
from landlord.basics.actor import Closing
from landlord.host.state.tournament import TournamentSnapshot
from landlord.tournament.live import LiveTournament


class TournamentMessage(PublicMessage):
    """The entries, and then the standings."""

    def __init__(self, delivery: Delivery, live: LiveTournament) -> None:
        super().__init__(delivery, live)
        self.say = catalogue(live.tournament.settings.language)
        self._live = live
        self._tournament = live.tournament
        if live.closed is Closing.FINISHED:
            self.address.move()  # The bot stopped as it was posting the end, and may have done so.

    def refresh(self) -> None:
        before, tournament = self._tournament, self._live.tournament
        self._tournament = tournament
        its_time_has_come = before.awaits_its_time and not tournament.awaits_its_time
        if tournament.closed is Closing.FINISHED and not before.closed:
            self.address.move()  # Below the panels, where everyone is looking.
        elif tournament.scored != before.scored or its_time_has_come:
            self.address.move_if_buried_or_old()
        self.message.refresh()

    def draft(self) -> Draft:
        layout = public_layout(self.say, self._snapshot())
        return Draft(layout, self._live.note_announced) if self._live.closed else Draft(layout)

    def picture(self) -> Sheet | None:
        if not self.has_pictures:
            return None
        return picture(self.say, self._snapshot().tournament, self._delivery.avatars.of)

    def is_urgent(self) -> bool:
        return self._live.closed is not None

    def _snapshot(self) -> TournamentSnapshot:
        snapshot = self._live.snapshot()
        if not self.address.must_hide_names:
            return snapshot
        entrants = tuple(replace(e, person=e.person.nameless) for e in snapshot.tournament.entrants)
        playing = tuple(tuple(p.nameless for p in table) for table in snapshot.still_playing)
        occasion = snapshot.tournament.occasion
        nameless = occasion and replace(occasion, name="")
        tournament = replace(snapshot.tournament, entrants=entrants, occasion=nameless)
        return replace(snapshot, tournament=tournament, still_playing=playing)
