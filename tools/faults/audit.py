"""Holds the database against itself, and against what the witness saw."""

import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from data.locales import catalogue, words
from data.store.database import Database
from data.store.hands import load_hand_log
from landlord.host.state.game import BY_AUTO_PASS, BY_PERSON, HandLog, Move
from landlord.rules import Bid, Cards, Double, OpenHand, Pass, Play, replay, write_record
from testbed.bench import screens
from tools.faults.seating import read_seatings, wrong_seatings
from tools.faults.witness import Witness

# The store forgets a table once it closes. These keep who sat where, in the same transactions.
TRAIL = """
    CREATE TABLE trail (hand_id INTEGER PRIMARY KEY, table_id INTEGER, as_dealt TEXT, state TEXT);
    CREATE TRIGGER trail_insert AFTER INSERT ON tables WHEN new.hand_id BEGIN
        INSERT INTO trail VALUES (new.hand_id, new.id, new.state, new.state);
    END;
    CREATE TRIGGER trail_update AFTER UPDATE ON tables WHEN new.hand_id BEGIN
        INSERT INTO trail VALUES (new.hand_id, new.id, new.state, new.state)
        ON CONFLICT DO UPDATE SET state = new.state;
    END;
"""
_NAMED = """
    SELECT id FROM players UNION SELECT user_id FROM members
    UNION SELECT user_id FROM results UNION SELECT user_id FROM standings
"""
# A manager's command may wait behind other writes, and for their own hand to be played out.
_ENDING_SECONDS = 30


@dataclass(frozen=True)
class _Dealt:
    hand_log: HandLog
    as_dealt: dict[str, Any]
    table: dict[str, Any]
    """As it last was before the next deal."""
    ended_at: float | None

    @property
    def users(self) -> list[int | None]:
        return [seat["person"] and seat["person"]["id"] for seat in self.as_dealt["seats"]]

    @property
    def is_in_tournament(self) -> bool:
        return bool(self.table["mode"]["name"] == "tournament")

    @property
    def scores(self) -> list[int] | None:
        """From the exported record, refereed afresh."""
        if self.hand_log.hand.outcome is None:
            return None
        scores: list[int] = replay(write_record(self.hand_log.hand, self.hand_log.seed)).as_json()[
            "scores"
        ]
        return scores

    def is_own_work(self, seat: int) -> bool:
        """Whether the person made at least half of their decisions, forced passes apart."""
        lead = 0
        for hand, move in self.hand_log.steps():
            is_forced = move.action == Pass() and not hand.view(move.seat).legal_plays()
            if move.seat == seat and not is_forced and move.circumstance != "blameless":
                lead += 1 if move.by == BY_PERSON or move.circumstance else -1
        return lead >= 0


_Deals = dict[tuple[int, int], _Dealt]
"""By the table's id and the number of its deal."""


async def audit(database: Database, witness: Witness, destroyed: set[int]) -> list[str]:
    """Everything that is wrong, in words."""
    deals: _Deals = {}
    for hand_id, table_id, as_dealt, state, ended_at in await database.read(
        "SELECT trail.*, ended_at FROM trail LEFT JOIN hands ON id = hand_id ORDER BY hand_id"
    ):
        table, hand_log = json.loads(state), await load_hand_log(database, hand_id)
        deals[table_id, table["deals"]] = _Dealt(hand_log, json.loads(as_dealt), table, ended_at)
    results = await database.read("SELECT hand_id, seat, points FROM results")
    standings = await database.read(
        "SELECT user_id, sum(points), sum(hands) FROM standings WHERE period = 'all' GROUP BY 1"
    )
    by_style = await database.read(
        "SELECT user_id, style, sum(points), sum(hands) FROM style_standings"
        " WHERE period = 'all' GROUP BY 1, 2"
    )
    compared = await database.read(
        "SELECT tournament_id, deal, hand_id, seat, user_id, points, share FROM tournament_scores"
    )
    places = await database.read("SELECT tournament_id, user_id, points FROM tournament_places")
    # A tournament's deal is void at every table if its channel goes before the last has finished.
    shown = {hand_id for _, _, hand_id, *_ in compared}
    counted = {at: d for at, d in deals.items() if not d.is_in_tournament or d.hand_log.id in shown}
    named = {user_id for (user_id,) in await database.read(_NAMED)}
    # An erase that was never confirmed may have been stored or not, but not in part.
    erased = witness.erased | (witness.asked_to_erase - named)
    problems = [
        *(f"{user_id} was told of an erase, but is still stored" for user_id in erased & named),
        *wrong_seatings(await read_seatings(database), witness.excuses),
        *witness.leaks,
        *_lost_moves(deals, witness),
        *_moves_never_sent(deals, witness),
        *(f"A mis-stamped message was not refused: {each}" for each in witness.wrongly_accepted),
        *_wrong_cards(deals, witness),
        *_unexplained_hands(deals, counted, witness, destroyed),
        *_wrong_comparisons(deals, compared, places),
        *_wrong_scores(counted, erased, sorted(results), sorted(standings), sorted(by_style)),
    ]
    for rows in ("tables", "sitters", "tournaments", "entrants", "hands WHERE ended_at IS NULL"):
        if left := (await database.read(f"SELECT count(*) FROM {rows}"))[0][0]:
            problems.append(f"{left} rows are left in {rows}")
    if (await database.read("SELECT count(*) FROM hands"))[0][0] != len(deals):
        problems.append("A hand was dealt at no table, or twice")
    if await database.read("PRAGMA integrity_check") != [("ok",)]:
        problems.append("The database is damaged")
    return problems


def _controls_for(move: Move, where: str) -> list[str]:
    match move.action:
        case Bid(points):
            return [f"bid:{where}:{points}"]
        case Double(doubled):
            return [f"double:{where}:{doubled:d}"]
        case OpenHand():
            return [f"open:{where}"]
        case Play() as play:
            meant = play.rank if play.means else ""
            return [f"play:{where}", f"lay:{where}:{play.cards}:{play.kind}:{meant}"]
    return [f"pass:{where}"]


def _lost_moves(deals: _Deals, witness: Witness) -> Iterator[str]:
    stored = {
        (dealt.users[move.seat], custom_id): move
        for (table_id, number), dealt in deals.items()
        for hand, move in dealt.hand_log.steps()
        if move.by in (BY_PERSON, BY_AUTO_PASS)
        for custom_id in _controls_for(move, f"{table_id}:{number}.{hand.turn}")
    }
    for (user_id, custom_id), times in witness.acknowledged.items():
        move = stored.get((user_id, custom_id))
        if move is None:
            _, (_, turn) = screens.turn_named(custom_id)
            yield f"{user_id} was not refused {custom_id}, but it is not their move at turn {turn}"
        # A tap on Pass is not refused if the bot made that pass while the tap was held back.
        if times > 1 and not (move and move.by == BY_AUTO_PASS):
            yield f"{user_id} had {custom_id} accepted {times} times"
    for (user_id, custom_id), meant in witness.meant.items():
        move = stored.get((user_id, custom_id))
        play = move and move.action
        if isinstance(play, Play) and None not in meant and str(play.cards) not in meant:
            yield (
                f"{user_id} meant {sorted(map(str, meant))}, but {custom_id} laid {play.cards},"
                f" after {witness.leading_up.get((user_id, custom_id))}"
            )


def _moves_never_sent(deals: _Deals, witness: Witness) -> Iterator[str]:
    """A message that was carried out twice would leave one, at a later turn."""
    for (table_id, number), dealt in deals.items():
        for hand, move in dealt.hand_log.steps():
            user_id, where = dealt.users[move.seat], f"{table_id}:{number}.{hand.turn}"
            if move.by != BY_PERSON or user_id not in witness.on_the_web:
                continue
            if all((user_id, c) not in witness.sent_from_pages for c in _controls_for(move, where)):
                yield f"{user_id} has a move at {where} that their page never sent"


def _letters(text: str) -> str:
    """The same for the same cards, in any order and with any separators."""
    return "".join(sorted(re.findall(r"\w", text)))


def _wrong_cards(deals: _Deals, witness: Witness) -> Iterator[str]:
    """A panel shows its reader's cards at a stored turn. Its picture may be of an earlier one."""

    def shown(cards: Cards) -> str:
        return _letters(words.cards(catalogue(None), cards))

    at_turn, ever = {}, defaultdict(set)
    for (table_id, number), dealt in deals.items():
        for hand in (*(hand for hand, _ in dealt.hand_log.steps()), dealt.hand_log.hand):
            for user_id, cards in zip(dealt.users, hand.held, strict=True):
                at_turn[user_id, table_id, (number, hand.turn)] = shown(cards)
                ever[user_id].add(shown(cards))
    for seen in witness.showings:
        if at_turn.get((seen.reader, seen.table_id, seen.stamp)) != _letters(seen.text):
            yield f"A panel showed cards that the log does not give its reader: {seen}"
        if seen.alt_text and _letters(seen.alt_text) not in ever[seen.reader]:
            yield f"A picture showed cards that its reader never held: {seen}"
    for reader, cards_in_words in witness.spectators_pictures:
        if _letters(cards_in_words) not in ever[reader]:
            yield f"A spectator was shown cards that they never held: {reader}, {cards_in_words}"
    ended: dict[bytes, float] = defaultdict(float)
    for hand_log in (dealt.hand_log for dealt in deals.values()):
        at = hand_log.moves[-1].at if hand_log.hand.finished else math.inf
        ended[hand_log.seed] = max(ended[hand_log.seed], at)
    for seed, shown_at in witness.seeds_shown.items():
        if shown_at < ended.get(seed, math.inf):
            yield f"The seed {seed.hex()} was shown before its hand had finished everywhere"


def _unexplained_hands(
    deals: _Deals, counted: _Deals, witness: Witness, destroyed: set[int]
) -> Iterator[str]:
    for (table_id, number), dealt in deals.items():
        channel_id, ended_at = dealt.table["place"]["channel_id"], dealt.ended_at or math.inf
        # A further table has no public message, and after a restart may have no panel either.
        was_ended = not dealt.table["is_first"] and any(
            0 <= ended_at - at <= _ENDING_SECONDS for at in witness.asked_to_end.get(channel_id, ())
        )
        explained = table_id in witness.told_of_void_hand or channel_id in destroyed or was_ended
        if not (dealt.hand_log.hand.finished and (table_id, number) in counted) and not explained:
            yield f"Hand {dealt.hand_log.id} is neither finished nor closed with a notice"


def _starts_afresh(dealt: _Dealt, last: _Dealt | None) -> bool:
    """A table's running totals do when a match begins, and after one."""
    match = dealt.as_dealt["match"]
    return not match["played"] if match else bool(last and last.table["match"])


def _wrong_scores(
    deals: _Deals, erased: set[int], results: list[Any], standings: list[Any], by_style: list[Any]
) -> Iterator[str]:
    replayed = []
    earned: dict[int, list[int]] = defaultdict(list)
    in_style: dict[tuple[int, str], list[int]] = defaultdict(list)
    totals: dict[int, Counter[int]] = defaultdict(Counter)
    for (table_id, number), dealt in deals.items():
        at_table = totals[table_id]
        if _starts_afresh(dealt, deals.get((table_id, number - 1))):
            at_table.clear()
        for seat, score in enumerate(dealt.scores or ()):
            replayed.append((dealt.hand_log.id, seat, score))
            user_id = dealt.users[seat]
            if user_id and not dealt.is_in_tournament and (score < 0 or dealt.is_own_work(seat)):
                at_table[user_id] += score
                if user_id not in erased:
                    earned[user_id].append(score)
                    in_style[user_id, dealt.hand_log.hand.rules.style].append(score)
        # A table that closes with its last move leaves no later state in the trail.
        closed_with_it = (table_id, number + 1) not in deals
        for total in () if closed_with_it or dealt.is_in_tournament else dealt.table["totals"]:
            user_id = total["person"] and total["person"]["id"]  # 0 for someone who was erased.
            if user_id and total["points"] != at_table[user_id]:
                yield f"Table {table_id} kept a running total that its hands do not add up to"
    if results != sorted(replayed):
        yield f"Results differ from the records: {sorted(set(results) ^ set(replayed))[:6]}"
    if standings != sorted((user_id, sum(each), len(each)) for user_id, each in earned.items()):
        yield "The leaderboard's totals differ from the records"
    if by_style != sorted((*whose, sum(each), len(each)) for whose, each in in_style.items()):
        yield "A style's totals differ from the records"


def _wrong_comparisons(
    deals: _Deals, compared: Sequence[Any], places: Sequence[Any]
) -> Iterator[str]:
    by_id = {dealt.hand_log.id: dealt for dealt in deals.values()}
    fields = defaultdict(list)
    for tournament_id, deal, hand_id, seat, *_ in compared:
        fields[tournament_id, deal, seat].append(by_id[hand_id])
    totals: Counter[tuple[int, int]] = Counter()
    for tournament_id, deal, hand_id, seat, user_id, points, share in compared:
        own, field = by_id[hand_id], fields[tournament_id, deal, seat]
        if len({(each.hand_log.seed, each.hand_log.hand.first_bidder) for each in field}) > 1:
            yield f"Tournament {tournament_id} dealt its tables different cards"
        made = (own.scores or (0, 0, 0))[seat]
        is_own = user_id is None or own.is_own_work(seat)
        others = [(each.scores or (0, 0, 0))[seat] for each in field if each is not own]
        halves = sum(2 * (made > other) + (made == other) for other in others) if is_own else 0
        if (points, user_id) != (made, own.users[seat]) or share != halves / 2 / len(others):
            yield f"Hand {hand_id} was compared wrongly with the other tables"
        totals[tournament_id, user_id] += made if is_own else min(made, 0)
    if any(totals[tournament_id, user_id] != points for tournament_id, user_id, points in places):
        yield "A tournament's standings differ from its deals"
