import numpy as np
import pytest

from data.weights import WEIGHTS_FILE, load_weights


def test_the_shipped_model_loads_and_is_under_8_mb():
    assert load_weights()["heads"].dtype == np.float32
    assert WEIGHTS_FILE.stat().st_size <= 8_000_000


@pytest.mark.allow_errors
@pytest.mark.parametrize("fault", ["missing", "empty", "cut short", "flipped", "pickled"])
def test_a_bad_file_is_logged_and_gives_none(fault, tmp_path, caplog):
    path, good = tmp_path / "model.npz", WEIGHTS_FILE.read_bytes()
    contents = {
        "empty": b"",
        "cut short": good[:9999],
        "flipped": good[:999] + b"junk" + good[1003:],
    }
    if fault in contents:
        path.write_bytes(contents[fault])
    elif fault == "pickled":
        np.savez(path, heads=np.array([1.5], object))
    assert load_weights(path) is None
    assert str(path) in caplog.text
