"""`doudizhu` as a later release, with one more migration, which today's bot could not play on."""

from bot.cli import main
from data.store import files

if __name__ == "__main__":
    steps = [*files.migrations(), "ALTER TABLE actions RENAME TO moves"]
    files.migrations = lambda: steps
    files._PATIENCE_SECONDS = 0.5
    main()
