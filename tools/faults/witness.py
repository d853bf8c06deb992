"""Notes what the bot told people, for the audit to hold against the database."""

import re
import time
from collections import Counter, defaultdict, deque
from dataclasses import dataclass

from data.locales import catalogue, words
from landlord.rules import Cards
from testbed.bench import screens
from testbed.bench.screens import Stamp
from testbed.playground.calls import ApiCall
from testbed.playground.model import Callback, Json, Message
from tools.faults.seating import Excuses

_SAY = catalogue(None)
_MOVES = ("play:", "lay:", "pass:", "bid:", "double:", "open:")
_HAND = re.compile(r"Your hand:(?:\*\*)? ([^\n]*)")
_SEED = re.compile(_SAY("seed", seed=r"(\w+)"))
# A hint is quoted too.
_REFUSAL = re.compile(r"^> (?!💡)", re.MULTILINE)
_HIDDEN_CONTROLS = ("rank:", "pick:", "play:", "lay:")


@dataclass(frozen=True, slots=True)
class Showing:
    """Cards that a private message or a page showed its reader."""

    reader: int
    table_id: int
    stamp: Stamp
    text: str
    alt_text: str | None


class Witness:
    """Records what the bot showed and answered, for the audit."""

    def __init__(self) -> None:
        self.acknowledged: Counter[tuple[int, str]] = Counter()
        """Each person's moves, by `custom_id`, that were answered without a refusal."""
        self.meant: dict[tuple[int, str], set[str | None]] = defaultdict(set)
        """The cards that a person meant at each press of Play, or None if they cannot know."""
        self.leading_up: dict[tuple[int, str], list[str]] = {}
        """A person's last clicks up to each press of Play, to explain one that went wrong."""
        self._clicks: dict[int, deque[str]] = defaultdict(lambda: deque(maxlen=6))
        self.showings: set[Showing] = set()
        self.spectators_pictures: set[tuple[int, str]] = set()
        """Hands, by reader. Someone who has just lost a seat may still have its picture."""
        self.seeds_shown: dict[bytes, float] = {}
        """When each was first shown."""
        self.told_of_void_hand: set[int] = set()
        """Tables."""
        self.leaks: list[str] = []
        self.asked_to_end: dict[int, list[float]] = defaultdict(list)
        """When a manager typed `/admin end`, by channel."""
        self.asked_to_erase: set[int] = set()
        self.erased: set[int] = set()
        """Those who were told that it was done."""
        self.tried: Counter[str] = Counter()
        """The controls and commands that crowds used besides playing."""
        self.on_the_web: set[int] = set()
        """Those who make every move on a page."""
        self.sent_from_pages: set[tuple[int, str]] = set()
        """Their moves, answered or not, each by the `custom_id` that a panel has for it."""
        self.wrongly_accepted: list[Json] = []
        """A page's messages that named the wrong turn or game, and were not refused."""
        self.excuses = Excuses()
        self._readers: dict[int, set[int]] = defaultdict(set)
        self._answered: set[int] = set()
        self._refused_at: dict[int, float] = {}
        # By the id of a message, and of a channel: a notice has no controls to name its table.
        self._last_table: dict[int, int] = {}

    @property
    def plays_acknowledged(self) -> list[tuple[int, str]]:
        """Those whose cards are known."""
        return [
            c for c, meant in self.meant.items() if None not in meant and c in self.acknowledged
        ]

    @property
    def web_moves_acknowledged(self) -> int:
        return sum(user_id in self.on_the_web for user_id, _ in self.acknowledged)

    def note_click(self, user_id: int, control: Json) -> None:
        self._clicks[user_id].append(f"{time.time():.2f} {control['custom_id']}")
        if control["custom_id"].startswith("play:"):
            self.leading_up[user_id, control["custom_id"]] = list(self._clicks[user_id])

    def move_sent(self, user_id: int, move: Json) -> None:
        self.sent_from_pages.add((user_id, _custom_id_of(move)))
        if move["do"] == "play":
            self.meant[user_id, _custom_id_of(move)].add(str(Cards.parse(move["cards"])))

    def move_accepted(self, user_id: int, move: Json) -> None:
        self.acknowledged[user_id, _custom_id_of(move)] += 1

    def page_shown(self, reader: int, state: Json) -> None:
        game = state["game"]
        table_id = int(game["id"], 16)
        if _SAY("hand-void") in "".join(game["lines"]):
            self.told_of_void_hand.add(table_id)
        if hand := game.get("hand"):
            text = words.cards(_SAY, Cards.parse("".join(card[0] for card in hand)))
            stamp = screens.read_stamp(game["stamp"])
            self.showings.add(Showing(reader, table_id, stamp, text, None))

    def requested(self, call: ApiCall) -> None:
        """An answer counts from when the bot sends it, whether or not it arrives."""
        click, payload = call.interaction, call.payload
        is_update = isinstance(payload, dict) and payload.get("type") == Callback.UPDATE
        if click is None or not (is_update or call.method == "PATCH"):
            return
        is_refusal = shows_a_refusal((payload["data"] if is_update else payload)["content"])
        if is_refusal:
            self._refused_at[click.user.id] = time.monotonic()
        if not click.custom_id.startswith(_MOVES) or click.id in self._answered:
            return
        self._answered.add(click.id)
        # A click that had to wait may have been refused in the answer to the one before it.
        was_told = not is_update and self._refused_at.get(click.user.id, 0) > click.sent
        if not is_refusal and not was_told:
            self.acknowledged[click.user.id, click.custom_id] += 1

    def delivered(self, message: Message, call: ApiCall) -> None:
        self._notice_closing(message)
        for seed in _SEED.findall(message.content):
            self.seeds_shown.setdefault(bytes.fromhex(seed), time.time())
        alt_text = "".join(file.description or "" for file in message.attachments)
        hand, pictured = _hand_in(message), _HAND.search(alt_text)
        custom_ids = (control.get("custom_id", "") for control in message.controls())
        private = any(custom_id.startswith(_HIDDEN_CONTROLS) for custom_id in custom_ids)
        if message.owner is None:
            if hand or pictured or private:
                self.leaks.append(f"The public table showed a hand: {message.content!r}")
        elif screens.enabled(message, "unwatch", "guess"):
            if hand or private:
                self.leaks.append(f"A spectator's panel showed a hand: {message.content!r}")
            if pictured:
                self.spectators_pictures.add((message.owner.id, pictured[1]))
        elif hand and (turn := screens.turn_of(message)):
            self.showings.add(Showing(message.owner.id, *turn, hand, pictured and pictured[1]))
        # A result shows every card, so one seat's picture of it can be the same as the public's.
        is_result = any(_SAY(side) in alt_text for side in ("landlord-wins", "peasants-win"))
        for upload in () if is_result else call.files.values():
            readers = self._readers[hash(upload.data)]
            readers.add(message.owner.id if message.owner else 0)
            if pictured and len(readers) > 1:
                self.leaks.append(f"One picture of a hand went to {readers}")

    def _notice_closing(self, message: Message) -> None:
        places = (message.id, message.channel.id)
        for control in screens.enabled(message, "hand", "more", "open", "unwatch"):
            self._last_table |= dict.fromkeys(places, int(control["custom_id"].split(":")[1]))
        if _SAY("hand-void") in message.content:
            known = [self._last_table[place] for place in places if place in self._last_table]
            self.told_of_void_hand.update(known[:1])


def shows_a_refusal(panel_text: str) -> bool:
    return _REFUSAL.search(panel_text) is not None


def _custom_id_of(move: Json) -> str:
    """That of the panel's button which makes the same move."""
    named = f"{move['do']}:{int(move['game'], 16)}:{move['stamp']}"
    return f"{named}:{move['value']}" if "value" in move else named


def _hand_in(message: Message) -> str | None:
    """In words: the line of text where there is one, and else what the rank buttons hold."""
    if line := _HAND.search(message.content):
        return line[1]
    return words.cards(_SAY, screens.held(message)) or None
