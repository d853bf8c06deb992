"""Tells a public table's players what the others have done, between one state and the next."""

from collections.abc import Iterable

from cogs.kit import markdown
from cogs.settings.controls import FROM_NEXT_HAND, SETTINGS, Scope
from cogs.table.page import TablePage
from data.locales import words
from landlord.host.state.table import Table


def tell_news(before: Table, table: Table, pages: Iterable[TablePage]) -> None:
    gone = [person for person in table.leavers if person not in before.leavers]
    back = [person for person in before.leavers if table.has(person.id)]
    key, people = ("has-left", gone) if gone else ("is-back", back)
    for page in pages:
        if people and all(person.id != page.game.user_id for person in people):
            names = markdown.short_names(page.say, *people)
            page.notices.tell_news(page.say(key, names=names, count=len(people)))
        if table.settings is not before.settings and page.game.user_id != table.opener:
            _tell_of_rules(before, table, page)


def _tell_of_rules(before: Table, table: Table, page: TablePage) -> None:
    """Only a table's opener can change them."""
    say, notices, settings = page.say, page.notices, table.settings
    name = markdown.short_names(say, *(each for each in table.people if each.id == table.opener))
    for setting in (each for names in SETTINGS[Scope.TABLE].values() for each in names):
        if settings.get(setting) == before.settings.get(setting):
            continue
        if notices.news and notices.news.setting != setting:
            notices.tell_news(say("rules-changed-several", name=name))
        else:
            waits = setting in FROM_NEXT_HAND and not table.in_lobby
            chosen = words.setting(say, setting, settings.get(setting))
            key = "rules-changed-next" if waits else "rules-changed"
            notices.tell_news(say(key, name=name, setting=chosen), setting)
