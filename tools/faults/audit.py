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
from landlord.host.state.game import BY_PERSON, HandLog, Move
from landlord.rules import Bid, Cards, Double, OpenHand, Pass, Play, replay, write_record
from testbed.bench import screens
from tools.faults.witness import Witness

# The store forgets a table once it closes. These keep who sat where, in the same transactions.
TRAIL = """
    CREATE TABLE trail (hand_id INTEGER PRIMARY KEY, table_id INTEGER, state TEXT);
    CREATE TRIGGER trail_insert AFTER INSERT ON tables WHEN new.hand_id BEGIN
        INSERT INTO trail (hand_id, table_id, state) VALUES (new.hand_id, new.id, new.state);
    END;
    CREATE TRIGGER trail_update AFTER UPDATE ON tables WHEN new.hand_id BEGIN
        DELETE FROM trail WHERE hand_id = new.hand_id;
        INSERT INTO trail (hand_id, table_id, state) VALUES (new.hand_id, new.id, new.state);
    END;
"""


@dataclass(frozen=True)
class _Dealt:
    hand_log: HandLog
    table: dict[str, Any]

    @property
    def users(self) -> list[int | None]:
        return [seat["person"] and seat["person"]["id"] for seat in self.table["seats"]]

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
    for hand_id, table_id, state in await database.read("SELECT * FROM trail ORDER BY hand_id"):
        table = json.loads(state)
        deals[table_id, table["deals"]] = _Dealt(await load_hand_log(database, hand_id), table)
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
    problems = [
        *witness.leaks,
        *_lost_moves(deals, witness),
        *_wrong_cards(deals, witness),
        *_unexplained_hands(deals, counted, witness, destroyed),
        *_wrong_comparisons(deals, compared, places),
        *_wrong_scores(counted, sorted(results), sorted(standings), sorted(by_style)),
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
        (dealt.users[move.seat], custom_id): move.action
        for (table_id, number), dealt in deals.items()
        for hand, move in dealt.hand_log.steps()
        if move.by == BY_PERSON
        for custom_id in _controls_for(move, f"{table_id}:{number}.{hand.turn}")
    }
    for (user_id, custom_id), times in witness.acknowledged.items():
        if (user_id, custom_id) not in stored:
            _, (_, turn) = screens.turn_named(custom_id)
            yield f"{user_id} was not refused {custom_id}, but it is not their move at turn {turn}"
        if times > 1:
            yield f"{user_id} had {custom_id} accepted {times} times"
    for (user_id, custom_id), meant in witness.meant.items():
        play = stored.get((user_id, custom_id))
        if isinstance(play, Play) and None not in meant and str(play.cards) not in meant:
            yield f"{user_id} meant {sorted(map(str, meant))}, but {custom_id} laid {play.cards}"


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
        explained = (
            table_id in witness.told_of_void_hand or dealt.table["place"]["channel_id"] in destroyed
        )
        if not (dealt.hand_log.hand.finished and (table_id, number) in counted) and not explained:
            yield f"Hand {dealt.hand_log.id} is neither finished nor closed with a notice"


def _wrong_scores(
    deals: _Deals, results: list[Any], standings: list[Any], by_style: list[Any]
) -> Iterator[str]:
    replayed = []
    earned: dict[int, list[int]] = defaultdict(list)
    in_style: dict[tuple[int, str], list[int]] = defaultdict(list)
    at_table: Counter[tuple[int, int]] = Counter()
    for (table_id, _), dealt in deals.items():
        for seat, score in enumerate(dealt.scores or ()):
            replayed.append((dealt.hand_log.id, seat, score))
            user_id = dealt.users[seat]
            if user_id and not dealt.is_in_tournament and (score < 0 or dealt.is_own_work(seat)):
                at_table[table_id, user_id] += score
                earned[user_id].append(score)
                in_style[user_id, dealt.hand_log.hand.rules.style].append(score)
        # A table that closes with its last move leaves no later state in the trail.
        closed_with_it = (table_id, dealt.table["deals"] + 1) not in deals
        for total in () if closed_with_it or dealt.is_in_tournament else dealt.table["totals"]:
            if total["person"] and total["points"] != at_table[table_id, total["person"]["id"]]:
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
