"""The lessons of `/learn`.

A stored lesson names its place here, and goes on from the number of moves made. So a released
script may change in its opening, if that keeps its length, but its later moves must stay legal.
"""

from landlord.lessons.script import PASS, Script, Step
from landlord.rules import Bid, Double

TRACKER_STEP = "tracker"
"""The one step whose picture has the tracker."""

_LOWEST_BID_WINS = (Bid(1), Bid(0), Bid(0))

_BEATING_AND_PASSING = Script(
    [
        *_LOWEST_BID_WINS,
        "3456789TJQKA - - 3444 3999 - - T -",
        Step("beat", "K"),
        "A -",
        Step("pass", PASS),
        "66 -",
        Step("pair", "88"),
        "- -",
        Step("lead", "5"),
    ]
)
_RUNS_AND_WINGS = Script(
    [
        *_LOWEST_BID_WINS,
        "4 5 8 R - - 888 - -",
        Step("straight", "34567"),
        "- -",
        Step("wing", "K222", {"222": "bare"}),
        "- -",
        Step("pair_straight", "99TTJJ"),
    ]
)
_MATCHING_AND_BOMBS = Script(
    [
        *_LOWEST_BID_WINS,
        "555 - JJJ - - 45678",
        Step("same_length", "TJQKA"),
        "- -",
        Step("triplet_pair", "77788"),
        "QQQ66 -",
        Step("bomb", "3333", {"BR": "rocket"}),
        "9999 -",
        Step("rocket", "BR"),
        "- -",
        Step(TRACKER_STEP, "4"),
    ]
)
_BIDDING_AND_THE_KITTY = Script(
    [
        Bid(1),
        Step("bid", Bid(3)),
        Step("kitty", "3456789TJQ", {"3456789TJQK": "long", "3456789TJQKA": "long"}),
        "456789TJQK -",
        Step("lead_back", "BR"),
        "- -",
        Step("airplane", "KKKAAA22"),
    ],
    first_bidder=2,
    kitty="722",
)
_HELPING_YOUR_PARTNER = Script(
    [
        *_LOWEST_BID_WINS,
        "3 6 - - 3456789TJ 456789TJQ - - 3222 - - K -",
        Step("partner", PASS),
        "55 77",
        Step("landlord", "99"),
        "- -",
        Step("feed", "4"),
        "J",
    ],
    first_bidder=2,
    kept="8TQA",
)
_SCORING = Script(
    [
        Bid(2),
        Bid(0),
        Bid(0),
        Step("double", Double(True)),
        Double(True),
        Double(False),
        Step("long_run", "33445566778899"),
        "- -",
        Step("bomb_doubles", "2222", {"KK2222": "attached"}),
        "- -",
        Step("spring", "KK"),
    ]
)

LESSONS = (
    _BEATING_AND_PASSING,
    _RUNS_AND_WINGS,
    _MATCHING_AND_BOMBS,
    _BIDDING_AND_THE_KITTY,
    _HELPING_YOUR_PARTNER,
    _SCORING,
)
LAST_LESSON = len(LESSONS) - 1
