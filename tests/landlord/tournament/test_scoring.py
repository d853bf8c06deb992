"""The percentages, against an example worked by hand."""

from dataclasses import replace
from types import SimpleNamespace

from landlord.basics.actor import Closing
from landlord.basics.people import Person
from landlord.host.modes.duplicate import Duplicate
from landlord.host.state.game import BY_PERSON, Game, HandLog, Move
from landlord.host.state.settings import TableSettings
from landlord.host.state.table import Seat, Table
from landlord.host.state.tournament import Entrant, Mark, Tournament
from landlord.rules import SEATS, Pass
from landlord.tournament import steps
from landlord.tournament.scoring import score_deal
from tests.support.host import HERE, parts_with

PEOPLE = {name: Person(number, name) for number, name in enumerate("ABCDEFG", 1)}
# The Experts' table comes first. A dash is the AI.
TABLES = ("---", "ABC", "DE-", "-FG")
ENTERED = Tournament(1, HERE, 1, TableSettings(), 1, tuple(map(Entrant, PEOPLE.values())), dealt=1)


def scored(tournament, *points, by_ai=""):
    def game(names, scores):
        seats = tuple(Seat(PEOPLE.get(name)) for name in names)
        played_for = frozenset(seat for seat, name in enumerate(names) if name in by_ai)
        table = Table(1, Duplicate(), HERE, 0, TableSettings(), seats, parts=parts_with(played_for))
        moves = [Move(seat, Pass(), BY_PERSON, 0) for seat in SEATS if seat not in played_for]
        hand = SimpleNamespace(outcome=scores and SimpleNamespace(scores=scores))
        return Game(table, HandLog(1, b"", hand, tuple(moves)))

    return score_deal(tournament, list(map(game, TABLES, points)))[0]


def standings(tournament):
    return [
        (line.place, line.person.name, round(100 * line.share, 1), line.points)
        for line in tournament.standings
    ]


FIRST_DEAL = ((6, -3, -3), (12, -6, -6), (6, -3, -3), (-6, 3, 3))


def test_two_deals():
    after_one = scored(ENTERED, *FIRST_DEAL)
    assert standings(after_one) == [
        (1, "A", 100, 12),  # 12 beats 6, 6 and -6.
        (2, "F", 100, 3),  # 3 beats -3, -6 and -3. Level with A, so points decide.
        (2, "G", 100, 3),
        (4, "D", 50, 6),  # 6 ties 6, loses to 12 and beats -6: 1½ of 3.
        (5, "E", 50, -3),
        (6, "B", 0, -6),
        (6, "C", 0, -6),
    ]
    assert not after_one.champions and not after_one.closed

    # The second table passes the deal out, which scores 0.
    final = scored(replace(after_one, dealt=2), (-2, 4, -2), None, (-3, 6, -3), (-2, 4, -2))
    assert standings(final) == [
        (1, "A", 100, 12),  # 0 beats -2, -3 and -2.
        (2, "F", 75, 7),  # 4 ties 4, beats 0 and loses to 6.
        (3, "E", 75, 3),
        (4, "G", 75, 1),
        (5, "C", 50, -6),
        (6, "D", 25, 3),
        (7, "B", 0, -6),
    ]
    assert (final.champions, final.closed) == ([PEOPLE["A"]], Closing.FINISHED)


def test_a_deal_that_the_ai_played_earns_nothing_though_its_loss_counts():
    lines = standings(scored(ENTERED, *FIRST_DEAL, by_ai="AE"))
    by_name = {name: figures for _, name, *figures in lines}
    assert by_name["A"] == [0, 0]
    assert by_name["D"] == [50, 6] and by_name["E"] == [0, -3]


def test_leaving_costs_the_deals_that_were_not_finished():
    left = steps.leave(steps.leave(ENTERED, PEOPLE["A"].id, 0), PEOPLE["F"].id, 1)
    by_name = {name: figures for _, name, *figures in standings(scored(left, *FIRST_DEAL))}
    assert by_name["A"] == [0, 0] and by_name["F"] == [100, 3] and by_name["D"] == [50, 6]


def test_equal_sums_tie_whatever_their_order():
    one, other = Entrant(PEOPLE["A"], (0.1, 0.2, 0.3)), Entrant(PEOPLE["B"], (0.3, 0.2, 0.1))
    final = replace(ENTERED, entrants=(one, other), scored=2)
    assert len(final.champions) == 2


def test_leavers_rank_below_the_absent_and_they_below_all_who_played():
    after_one = scored(ENTERED, *FIRST_DEAL, by_ai="B")
    left = steps.leave(replace(after_one, dealt=2), PEOPLE["A"].id, 2)
    final = scored(left, *FIRST_DEAL, by_ai="BF")
    *played, absent, leaver = final.standings
    assert (absent.person.name, absent.mark) == ("B", Mark.ABSENT)
    assert (leaver.person.name, leaver.mark, leaver.share) == ("A", Mark.LEFT, 1)
    # F was absent from half of the deals, which is not most.
    assert {line.mark for line in played} == {None} and final.champions == [PEOPLE["G"]]


def test_a_deal_that_asked_for_no_move_does_not_excuse_someone_who_never_made_one():
    idler = Entrant(PEOPLE["A"], (0.0, 1.0), missed=1)
    assert not replace(ENTERED, entrants=(idler,), scored=2).champions
    assert replace(ENTERED, entrants=(replace(idler, has_moved=True),), scored=2).champions
