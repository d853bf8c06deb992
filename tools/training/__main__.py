"""Train the AI from scratch on one core: `python -m tools.training FOLDER`."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer


def main(
    folder: Annotated[Path, typer.Argument(file_okay=False, help="Run again to go on from here.")],
    seed: Annotated[int, typer.Option(min=0)] = 1,
    decisions: Annotated[int, typer.Option(min=1, help="For card play.")] = 76_000_000,
    positions: Annotated[int, typer.Option(min=1, help="For guessing hidden cards.")] = 4_000_000,
) -> None:
    """Write FOLDER/model.npz, with a checkpoint and the learning curve beside it."""
    # The matrices are too small to gain from threads. NumPy reads this as it is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    import numpy as np

    from tools.training.belief import train_belief
    from tools.training.play import Schedule, train_play

    folder.mkdir(parents=True, exist_ok=True)
    weights = train_play(folder, seed, Schedule(decisions))
    weights |= train_belief(weights, seed, positions)
    halved: dict[str, Any] = {name: matrix.astype(np.float16) for name, matrix in weights.items()}
    np.savez_compressed(folder / "model.npz", **halved)


if __name__ == "__main__":
    typer.run(main)
