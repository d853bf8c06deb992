"""Train the AI further: `python -m tools.training FOLDER --seed N`."""

import os
import time
from pathlib import Path
from typing import Annotated

import typer


def main(
    folder: Annotated[Path, typer.Argument(file_okay=False, help="Run again to go on from here.")],
    seed: Annotated[int, typer.Option(min=0, help="Picks the deals. Use a new one each run.")],
    decisions: Annotated[int, typer.Option(min=0, help="For card play.")] = 72_000_000,
    calls: Annotated[int, typer.Option(min=0, help="For bids and doubles.")] = 5_000_000,
    positions: Annotated[int, typer.Option(min=0, help="For guessing hidden cards.")] = 5_000_000,
    grabbing: Annotated[bool, typer.Option(help="Train the networks of the other styles.")] = False,
    fresh: Annotated[bool, typer.Option(help="Start from random weights.")] = False,
    start: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Start from this model.")
    ] = None,
    jobs: Annotated[int, typer.Option(min=1, help="Threads that play for stage 1.")] = 1,
) -> None:
    """Train the shipped model, and write FOLDER/model.npz with a checkpoint and a curve."""
    # The matrices are too small to gain from threads. NumPy reads this as it is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from data.weights import load_weights
    from landlord.ai.brain import GRABBING_PREFIX, networks_in
    from tools.training.belief import train_belief
    from tools.training.calls import train_calls
    from tools.training.play import Schedule, train_play
    from tools.training.weights import grown, save_model

    shipped, own = load_weights(), load_weights(start) if start else {}
    if shipped is None or own is None:
        raise typer.Exit(1)
    model = shipped | own
    folder.mkdir(parents=True, exist_ok=True)
    weights = grown({} if fresh else networks_in(model, grabbing=grabbing), seed)
    weights |= train_play(weights, folder, seed, Schedule(decisions, grabbing), jobs)
    weights |= train_calls(weights, seed, calls, grabbing=grabbing)
    weights |= train_belief(weights, seed, positions, grabbing=grabbing)
    prefix = GRABBING_PREFIX if grabbing else ""
    save_model(folder / "model.npz", model | {prefix + name: m for name, m in weights.items()})
    print(f"Wrote {folder / 'model.npz'} after {time.process_time() / 60:.0f} minutes of CPU time.")


if __name__ == "__main__":
    typer.run(main)
