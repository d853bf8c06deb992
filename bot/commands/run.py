"""`doudizhu run`."""


def run() -> None:
    """Run the bot on Discord, with the token in DISCORD_TOKEN or .env."""
    from bot.settings import load_settings

    settings = load_settings()
    settings.require_token()

    from bot.logs import set_up_logging
    from bot.runner import announce, serve
    from bot.shutdown import run_until_signalled

    set_up_logging(settings)
    run_until_signalled(serve(settings, announce))
