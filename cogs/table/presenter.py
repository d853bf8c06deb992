"""Everything that shows one table."""

from collections.abc import Callable, Iterator

from cogs.kit import markdown
from cogs.kit.delivery.mentions import Mention, Occasion
from cogs.table.factory import MessageFactory
from cogs.table.page import Panel
from cogs.table.voice import Voices
from cogs.tournament.page import EntryPanel
from data.locales import Catalogue, catalogue
from data.store.settings import Preferences
from landlord.basics.people import Person
from landlord.basics.tasks import Tasks
from landlord.host.live import LiveTable
from render.sound import SoundSettings

_VIBRATION_SECONDS = 6.0
# Long enough for a panel that was asked for with the same click to arrive.
NO_PANEL_SECONDS = 2.5
# Each deal mentions them all at once, so one at a time is only for those who were not in that.
_NO_PANEL_IN_TOURNAMENT_SECONDS = 15.0


class TablePresenter:
    """Passes each change of a table on to its public message, panels, mentions and sound."""

    def __init__(
        self, live: LiveTable, factory: MessageFactory, voices: Voices, tasks: Tasks
    ) -> None:
        self.live = live
        self.panels: dict[int, Panel] = {}
        self.public = factory.table_message(live, self) if live.table.mode.public else None
        self.is_called: Callable[[int], bool] = lambda user_id: False
        """Whether a tournament has mentioned the person along with others."""
        self._factory = factory
        self._voices = voices
        self._tasks = tasks
        self._mentions = factory.mentions(live.table.place.channel_id)
        self._queued = {person.id for person in live.table.queue}
        self._newly_seated: set[int] = set()
        self._leavers = live.table.leavers

    def panel(self, user_id: int, say: Catalogue, preferences: Preferences) -> Panel:
        panel = self.panels.get(user_id)
        if panel is None:
            panel = self._factory.panel(self.live, user_id, say, preferences, self.refresh_public)
            panel.table_is_blocked = self.public is not None and self.public.address.is_blocked
            if self.live.table.has(user_id) and not self.live.retired:
                self.panels[user_id] = panel
            else:
                panel.address.close()
        panel.say, panel.preferences = say, preferences
        return panel

    def take_over(self, earlier: Panel | EntryPanel) -> None:
        """A tournament has seated the panel's player here."""
        if earlier.user_id in self.panels:
            earlier.address.close()  # A click has got here first.
        else:
            panel = self._factory.panel_after(earlier, self.live, self.refresh_public)
            self.panels[earlier.user_id] = panel
            panel.address.move_if_buried()
            panel.message.refresh()
            self.refresh_public()  # They no longer need a mention.

    def refresh(self) -> None:
        table = self.live.table
        self._note_who_is_seated()
        self._tell_who_has_left()
        self.refresh_public()
        # A table that is about to be posted anew takes the panels down with it.
        may_move = not (self.public and self.public.address.is_moving)
        for user_id, panel in list(self.panels.items()):
            if panel.snapshot.is_changing_tables(user_id):
                continue
            panel.refresh(may_move=may_move)
            # Whoever leaves in mid-hand is still to be shown its score.
            if not table.has(user_id) and not panel.snapshot.holds_cards:
                self.panels.pop(user_id).address.close()
        if self.has_sound():
            self._voices.update(table.id, self.sound_settings(), self.live.snapshot(None).view)

    def refresh_public(self) -> None:
        """The public message also shows who has no panel, and whether there is sound."""
        if self.public:
            self.public.refresh()
        if not self.live.table.mode.private:
            self._mentions.keep_to({} if self.live.retired else dict(self._wanted_mentions()))

    def close(self) -> None:
        self._mentions.keep_to({})
        for panel in self.panels.values():
            panel.address.close()
        if self.has_sound():
            self._tasks.start(self._voices.leave(self.live.table.id))

    def sound_settings(self) -> SoundSettings:
        table, settings = self.live.table, self.live.table.settings
        say = catalogue(settings.language) if self.public else self._language_of(table.opener)
        voice = say("language-voice")
        return SoundSettings(settings.music, settings.voice, settings.sound_effects, voice)

    def without_panel(self) -> list[Person]:
        """Who must tap to see their cards. A panel that is on its way counts as there."""
        live = {id_ for id_, p in self.panels.items() if p.on_its_way or p.address.is_reachable}
        seated = (seat.person for seat in self.live.table.seats if seat.person and seat.present)
        return [person for person in seated if person.id not in live]

    def has_sound(self) -> bool:
        return self._voices.is_on(self.live.table.id)

    def warn_of_block(self, is_blocked: bool) -> None:
        for panel in self.panels.values():
            panel.table_is_blocked = is_blocked
            panel.refresh()

    def move_panels_below(self) -> None:
        for panel in self.panels.values():
            if self.live.table.has(panel.user_id) and not self.live.table.closed:
                panel.address.move_if_buried()
                panel.message.refresh()

    def panel_is_behind(self, user_id: int) -> bool:
        return user_id in self.panels and self.panels[user_id].is_behind

    def _language_of(self, user_id: int) -> Catalogue:
        panel = self.panels.get(user_id)
        return panel.say if panel else catalogue(self.live.table.settings.language)

    def _note_who_is_seated(self) -> None:
        table = self.live.table
        seated = {seat.person.id for seat in table.seats if seat.person and seat.present}
        self._newly_seated = (self._newly_seated | self._queued) & seated
        self._queued = {person.id for person in table.queue}

    def _tell_who_has_left(self) -> None:
        table, before = self.live.table, self._leavers
        self._leavers = table.leavers
        gone = [person for person in table.leavers if person not in before]
        back = [person for person in before if table.has(person.id)]
        if not ((gone or back) and table.mode.public):
            return
        key, people = ("has-left", gone) if gone else ("is-back", back)
        for panel in self.panels.values():
            if all(person.id != panel.user_id for person in people):
                names = markdown.short_names(panel.say, *people)
                panel.state.tell_news(panel.say(key, names=names, count=len(people)), None)

    def _wanted_mentions(self) -> Iterator[tuple[Occasion, Mention]]:
        snapshot = self.live.snapshot(None)
        view, seats = snapshot.view, snapshot.table.seats
        for seat in (seats[index] for index in snapshot.table.hurried if snapshot.deadline):
            if seat.person and seat.present:
                user_id = seat.person.id
                yield (user_id, f"hurry {snapshot.stamp}"), self._mention(user_id, "ping-hurry", 0)
        if view is None or view.outcome:
            self._newly_seated.clear()
            return
        without_panel = {person.id for person in self.without_panel()}
        playing = {seat.person.id for seat in seats if seat.person and not seat.played_by_ai}
        self._newly_seated &= without_panel & playing
        for user_id in self._newly_seated:
            yield (user_id, "seated"), self._mention(user_id, "ping-seated", 0)
        is_untimed = snapshot.table.is_untimed
        no_panel_delay = (
            _NO_PANEL_IN_TOURNAMENT_SECONDS if snapshot.tournament else NO_PANEL_SECONDS
        )
        for seat in (seats[index] for index in view.to_act if snapshot.deadline or is_untimed):
            if seat.person is None or seat.played_by_ai:
                continue
            user_id, panel = seat.person.id, self.panels.get(seat.person.id)
            turn = (user_id, snapshot.stamp)
            if user_id in without_panel:
                if user_id not in self._newly_seated and not self.is_called(user_id):
                    yield turn, self._mention(user_id, "ping-no-panel", no_panel_delay)
            elif is_untimed or (panel and panel.preferences.vibration):
                yield turn, self._mention(user_id, "ping", _VIBRATION_SECONDS)

    def _mention(self, user_id: int, key: str, delay: float) -> Mention:
        return Mention([user_id], self._language_of(user_id)(key), delay)
