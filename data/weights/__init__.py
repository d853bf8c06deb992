"""The AI's trained networks: plain arrays, so loading them runs no code."""

import logging
import zipfile
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

WEIGHTS_FILE = Path(__file__).with_name("model.npz")
_log = logging.getLogger(__name__)


def load_weights(path: Path = WEIGHTS_FILE) -> dict[str, NDArray[np.float32]] | None:
    """The matrices by name; None, with a logged error, if the file is missing or damaged."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            return {name: np.asarray(archive[name], np.float32) for name in archive.files}
    except (OSError, ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        _log.error("Cannot load the AI's model from %s, so only Easy can play: %s", path, error)
        return None
