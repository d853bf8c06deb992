"""`doudizhu run` with Easy at every level, so that no time goes on starting the AI."""

import data.weights
from bot.commands.run import run

if __name__ == "__main__":
    data.weights.load_weights = lambda: None
    run()
