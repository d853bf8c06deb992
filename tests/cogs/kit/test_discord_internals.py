"""Each of these fails if discord.py changes the internal that it names."""

import gc
import io

import discord

from cogs.kit import discord_internals as internals
from testbed.bench.screens import panel_of
from testbed.playground import ApiError
from tests.support.standin import eventually

ROWS = [[{"type": 2, "style": 2, "label": "Hi", "custom_id": "hi"}]]


async def test_a_drawn_view_is_sent_as_it_is_and_never_stored(wired):
    channel = wired.bot.get_channel(wired.channel.id)
    sent = await channel.send("Hello", view=internals.DrawnView([*ROWS, []]))
    assert wired.channel.messages[sent.id].button("Hi")["custom_id"] == "hi"
    assert not wired.bot.persistent_views


def test_a_file_can_be_read_again_after_the_library_has_closed_it():
    file = internals.file_of(b"picture", "table.jpg", "A table")
    assert file.fp.read() == b"picture"
    file.close()
    file.reset()
    assert file.fp.read() == b"picture"


async def test_a_click_leaves_no_cycle_and_no_parsed_message(wired):
    """Garbage in cycles waits for the collector, whose pauses hold up every table."""
    await wired.seat_three()
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        await wired.lead()
        await wired.settled()
        gc.collect()
        kinds = {type(garbage) for garbage in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert not [kind for kind in kinds if issubclass(kind, io.BytesIO | discord.Interaction)]
    panels = wired.parts.table_screen.of(wired.live).pages.values()
    await eventually(lambda: all(p.panel.address.token.interaction.message is None for p in panels))


async def test_an_answer_is_edited_with_its_token_and_its_picture(wired):
    first, *_ = await wired.seat_three()
    token = wired.parts.table_screen.of(wired.live).pages[first.user.id].panel.address.token
    panel, file = panel_of(first), internals.file_of(b"picture", "table.jpg", "A table")
    await internals.edit_original(token.interaction, content="Hello", attachments=[file])
    assert (panel.content, panel.attachments[0].data) == ("Hello", b"picture")


async def test_a_click_is_answered_by_changing_its_message(wired):
    first, *_ = await wired.seat_three()
    panel, routes = panel_of(first), []
    await wired.settled()
    before = panel.components
    wired.standin.rest.observers.append(lambda call, reply: routes.append(call.route))
    await wired.tap_a_rank(first)
    assert panel.components != before and panel.attachments
    assert [route.rpartition("/")[2] for route in routes] == ["callback"]


async def test_the_gate_is_closed_during_a_global_rate_limit(wired):
    limits = [ApiError.rate_limited(1, is_global=True)]
    wired.refusal = lambda call: limits and limits.pop()
    assert internals.closed_gate(wired.bot) is None
    sending = wired.parts.tasks.start(wired.bot.get_channel(wired.channel.id).send("Hello"))
    gate = await eventually(lambda: internals.closed_gate(wired.bot))
    await sending
    assert gate.is_set() and internals.closed_gate(wired.bot) is None


async def test_an_interaction_tells_of_its_channels_last_message(wired):
    noticed, ada = [], wired.person("Ada")
    internals.watch_last_messages(wired.bot, lambda *ids: noticed.append(ids))
    ada.say("Hello")
    (said,) = wired.channel.messages
    await ada.command("rules")
    assert noticed == [(wired.channel.id, said)]


async def test_a_new_session_forgets_the_servers_that_it_does_not_list(wired):
    assert wired.bot.guilds
    wired.channel.guild.has_bot = False
    wired.standin.gateway.drop(resumable=False)
    await eventually(lambda: not wired.bot.guilds)


async def test_the_addresses_and_warnings_are_where_they_are_set(wired):
    assert internals.api_url() == wired.standin.environment["DISCORD_API_URL"]
    assert internals.gateway_url().startswith(wired.standin.environment["DISCORD_GATEWAY_URL"])
    assert {"warn_nacl", "warn_dave"} <= discord.VoiceClient.__annotations__.keys()
