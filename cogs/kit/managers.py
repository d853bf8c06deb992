"""Who may manage the bot on a server."""

from cogs.kit.call import Call
from landlord.basics.refusals import Refusal


class NotManager(Refusal):
    """The person may not manage this server."""

    code = "not_manager"


def require_manager(call: Call) -> None:
    """Discord's own check is only a default, and does not cover buttons."""
    if not call.manages_server:
        raise NotManager("Manage Server is needed")
