"""The buttons of someone at a table, or watching it."""

from collections.abc import Iterator, Sequence

from data.locales import words
from data.locales.teller import Teller
from landlord.host.modes.definition import Offer, definition_of
from landlord.host.modes.standard import waiting_offers
from landlord.host.state.room import Listing
from landlord.host.state.table import SeatStatus
from landlord.rules import Bid, Phase, View
from web.table.offers import (
    Json,
    Look,
    Question,
    card_offers,
    leave_tournament,
    offer,
    private_games,
)
from web.table.requests import id_text

# By a mode's name for a button: its message, the key of its label, and its look.
# Reviews, boards and sharing stay in Discord, and Leave is in the menu.
_KNOWN: dict[str, tuple[str, str, Look]] = {
    "next": ("next", "next-hand", "main"),
    "next-lesson": ("next", "next-lesson", "main"),
    "retry": ("retry", "try-once-more", "main"),
    "wait": ("wait", "wait", "plain"),
    "merge": ("merge", "merge", "help"),
    "hurry": ("hurry", "hurry", "plain"),
}
# By the same names, the keys of the labels of those that a result points to.
_IN_DISCORD = {"share": "share", "daily": "daily-board", "review": "review"}


class TableOffers:
    """For one person, at one moment."""

    def __init__(self, teller: Teller, user_id: int) -> None:
        self._teller = teller
        self._say = teller.say
        self._snapshot = teller.snapshot
        self._table = teller.snapshot.table
        self._user_id = user_id

    def main(self) -> list[Json]:
        """Those that lie on the table."""
        say, snapshot, table = self._say, self._snapshot, self._table
        if not table.has(self._user_id):
            if table.closed:
                return private_games(say)
            return [*self._guesses(), offer(say("join"), "join", look="main")]
        if (ending := definition_of(table).end_buttons(snapshot, self._user_id)) is not None:
            offers = list(self._offered([each for row in ending for each in row]))
            return offers or (private_games(say) if table.closed else self._coming_back())
        if table.seat_of(self._user_id) is None:
            return [*self._guesses(), *self._offered(waiting_offers(snapshot, self._user_id))]
        if snapshot.view:
            return self._in_hand(snapshot.view)
        may_merge = snapshot.neighbours.merge_into is not None
        merge = [Offer("merge", enabled=self._user_id not in table.merging)] if may_merge else []
        return [offer(say("start"), "start", look="main"), *self._offered(merge)]

    def menu(self, tables: Sequence[Listing]) -> list[Json]:
        """Those under More. `tables` are the others that the person could watch."""
        say, snapshot, table = self._say, self._snapshot, self._table
        if table.closed:
            return []
        others = [
            offer(self._listed(each), "watch", table=id_text(each.table_id)) for each in tables
        ]
        if not table.has(self._user_id):
            return [*others, offer(say("unwatch"), "unwatch")]
        seat = snapshot.own_seat
        if seat and snapshot.holds_cards and table.mode.allows_help and not seat.played_by_ai:
            others.append(offer(say("setting-autoplay"), "autoplay", on=True))
        return [*others, self._leave()]

    def left_in_discord(self) -> str | None:
        """Names the buttons of a result that only the panel has."""
        say, table = self._say, self._table
        if not table.has(self._user_id):
            return None
        rows = definition_of(table).end_buttons(self._snapshot, self._user_id) or []
        names = {each.name for row in rows for each in row}
        labels = [say(key) for name, key in _IN_DISCORD.items() if name in names]
        return say("web-in-discord", buttons=say("list-separator").join(labels)) if labels else None

    def _in_hand(self, view: View) -> list[Json]:
        say, snapshot = self._say, self._snapshot
        if not snapshot.is_own_turn:
            hurry = [Offer("hurry")] if snapshot.may_hurry else []
            return [*self._coming_back(), *self._offered(hurry)]
        hint = [offer(say("hint"), "hint", look="help")] if self._table.allows_hints else []
        if view.phase is not Phase.PLAYING:
            refusal, *calls = self._calls(view)
            return [refusal, *hint, *calls]
        passing, *others = card_offers(say, may_pass=view.standing is not None, between=hint)
        if not view.may_open:
            return [passing, *others]
        # It lies where No double has just been.
        question = Question([say("web-open-hand")], say("web-open-hand-yes"), say("back"))
        return [offer(say("open-hand"), "open", look="risky", question=question), *others]

    def _calls(self, view: View) -> list[Json]:
        """The one that risks nothing comes first, where Pass will be."""
        say, style = self._say, view.rules.definition
        if view.phase is Phase.DOUBLING:
            return [
                offer(
                    words.action(say, each),
                    "double",
                    value=int(each.doubled),
                    look="main" if each.doubled else "plain",
                )
                for each in style.doubles
            ]
        return [
            offer(
                words.action(say, Bid(points), view),
                "bid",
                value=points,
                enabled=view.allows(Bid(points)),
                look="main" if points else "plain",
            )
            for points in sorted(style.bids)
        ]

    def _coming_back(self) -> list[Json]:
        seat = self._snapshot.own_seat
        if seat and seat.status is SeatStatus.AUTOPLAY and self._snapshot.holds_cards:
            return [offer(self._say("web-stop-autoplay"), "autoplay", on=False, look="help")]
        if seat and seat.status is SeatStatus.AWAY:
            return [offer(self._say("web-back"), "here", look="help")]
        return []

    def _offered(self, offers: Sequence[Offer]) -> Iterator[Json]:
        for each in offers:
            if each.name == "first-hand":
                yield offer(self._say("first-hand"), "begin", what="first-hand", look="main")
            elif each.name == "play-now":
                # It lies where Join or Next hand has just been.
                say = self._say
                question = Question([say("web-play-now")], say("web-play-now-yes"), say("stay"))
                yield offer(say("play-now"), "play-now", question=question)
            elif each.name in _KNOWN:
                do, label, look = _KNOWN[each.name]
                yield offer(self._say(each.caption or label), do, look=look, enabled=each.enabled)

    def _guesses(self) -> list[Json]:
        snapshot, table = self._snapshot, self._table
        if not snapshot.takes_guesses or table.seat_of(self._user_id) is not None:
            return []
        own = [each.is_for_landlord for each in table.guesses if each.person.id == self._user_id]
        return [
            offer(
                self._say("guess-landlord" if side else "guess-peasants"),
                "guess",
                deal=id_text(snapshot.hand_id),
                landlord=side,
                look="chosen" if side in own else "plain",
            )
            for side in (True, False)
        ]

    def _leave(self) -> Json:
        say, snapshot = self._say, self._snapshot
        if snapshot.tournament:
            return leave_tournament(say, "final")
        if not snapshot.stakes_a_hand:
            return offer(say("leave"), "leave", look="risky")
        question = Question(self._teller.leaving(), say("leave-yes"), say("stay"))
        asked = id_text(snapshot.hand_id)
        return offer(say("leave"), "leave", look="risky", question=question, asked=asked)

    def _listed(self, listing: Listing) -> str:
        names = self._teller.names(*listing.people)
        return "👀 " + self._say("table-listed", number=listing.number, names=names)
