"""A tournament that takes entries, as an entrant's page shows it."""

from data.locales import Catalogue, words
from landlord.players.entered import Entered
from web.table.offers import Json, leave_tournament, offer, private_games
from web.table.seats import short_name
from web.table.table_state import without_cards


def entry_state(say: Catalogue, game: Entered) -> Json:
    tournament = game.live.tournament
    if not tournament.has(game.user_id):
        lines, offers = [say("mode-tournament.left")], private_games(say)
    elif tournament.closed:
        lines, offers = [say("refusal-tournament_over")], private_games(say)
    else:
        names = [short_name(words.readable(say, person.name)) for person in tournament.people]
        lines = [words.said(say, game.wording), words.listed(say, names)]
        if tournament.awaits_its_time and tournament.occasion:
            lines.insert(0, say("web-event", name=words.readable(say, tournament.occasion.name)))
        offers = [leave_tournament(say, game.stake)]
        if tournament.may_start(game.user_id):
            offers.append(offer(say("start"), "start", look="main"))
    return without_cards(game.id, game.stamp, lines, offers)
