"""How functions are compiled and cached."""

import hashlib
import inspect
import math
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from numba.extending import register_jitable
from numpy.typing import DTypeLike, NDArray

Ints = NDArray[np.int64]
Shorts = NDArray[np.int16]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]

F = TypeVar("F", bound=Callable[..., Any])

# Compiled code allocates nothing, so reference counting (_nrt) would be pure overhead.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: F) -> F:
    """Compile a function for other compiled code to call. Python cannot call it."""
    return _for_compiled_code(function, forceinline=False)


def inlined(function: F) -> F:
    """As `kernel`, where a call would cost much beside the work: an array is seven arguments."""
    return _for_compiled_code(function, forceinline=True)


def _for_compiled_code(function: F, *, forceinline: bool) -> F:
    dispatcher = numba.njit(no_cpython_wrapper=True, forceinline=forceinline, **_OPTIONS)(function)
    # Left alone, Numba compiles a function again for each constant that it is called with.
    template = dispatcher.get_call_template
    dispatcher.get_call_template = lambda args, kws: template(
        [*map(numba.types.unliteral, args)], kws
    )
    return cast(F, dispatcher)


def shared(function: F) -> F:
    """Let compiled code call a small function, which stays a plain one for Python."""
    return cast(F, register_jitable(**_OPTIONS)(function))


def entry(function: F) -> F:
    """Compile a function for Python to call: cached on disk, and run without the GIL."""
    # Numba notices a change only in the function's own file. The name of its cache comes from
    # __qualname__, so a digest there makes it notice changes in the kernels too.
    digest = hashlib.sha256()
    for folder in sorted({Path(__file__).parent, Path(inspect.getfile(function)).parent}):
        for module in sorted(folder.rglob("*.py")):
            digest.update(module.read_bytes())
    function.__qualname__ += f"_{digest.hexdigest()[:10]}"
    dispatcher = numba.njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # Nowhere to write: compile at every start instead.
        dispatcher.enable_caching()
    return cast(F, dispatcher)


class _NotCached(Exception):
    pass


def needs_compiling(work: Callable[[], object]) -> bool:
    """Runs `work` only as far as the first function that is not in the cache."""
    asking = threading.current_thread()

    class Refuse(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            if threading.current_thread() is asking:  # A listener hears every thread.
                raise _NotCached

        def on_end(self, _: object) -> None:
            pass

    try:
        with event.install_listener("numba:compile", Refuse()):
            work()
    except _NotCached:
        return True
    return False


def aligned(shape: tuple[int, ...], dtype: DTypeLike) -> NDArray[Any]:
    """Zeros that start on a cache line, which halves the cost of a wide load."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    raw = np.zeros(size + 64, np.uint8)
    start = -raw.ctypes.data % 64
    return raw[start : start + size].view(dtype).reshape(shape)
