from types import SimpleNamespace
from unittest.mock import Mock

import discord
import pytest

from cogs.kit.permissions import INVITE_PERMISSIONS, missing_for_table

IN_A_CHANNEL = discord.Permissions(view_channel=True, send_messages=True, attach_files=True)


@pytest.mark.parametrize(
    ("kind", "granted", "missing"),
    [
        (discord.TextChannel, IN_A_CHANNEL, []),
        (discord.Thread, IN_A_CHANNEL, ["send_messages_in_threads"]),
        (discord.Thread, INVITE_PERMISSIONS, []),
        (discord.TextChannel, discord.Permissions(administrator=True), []),
    ],
)
def test_what_a_table_needs(kind, granted, missing):
    interaction = SimpleNamespace(channel=Mock(spec=kind), app_permissions=granted)
    assert missing_for_table(interaction) == missing
