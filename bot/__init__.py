"""Starts the bot, and stops it.

From `doudizhu run` to a served click:

    cli.py              reads the command line, and calls commands/run.py
    runner.py           opens the database, logs in and stays connected
    client.py           is the discord.py client
    parts.py            builds the game's parts, and lists the features
    cogs/kit/router.py  takes every click and command from there
"""
