"""A player's panel until a tournament deals them in."""

from dataclasses import replace

from cogs.kit.delivery.live_message import Draft
from cogs.kit.layout import lines, quoted
from cogs.play.page import GamePage
from cogs.tournament.messages.public import entry_panel
from landlord.players.entered import Entered


class EntryPage(GamePage[Entered]):
    """Their first deal turns its panel to a table's page."""

    def draft(self) -> Draft:
        layout = entry_panel(self.say, self.game)
        notice = self.notices.notice
        note = quoted(notice.text) if notice else None
        if self.panel.address.is_expiring:
            note = self.say("entry-asleep")
        shown = replace(layout, text=lines(layout.text, note))
        return Draft(shown, on_read=lambda: self.notices.mark_seen(notice))
