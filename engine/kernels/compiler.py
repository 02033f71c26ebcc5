"""How kernels are compiled and loaded."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from filelock import FileLock
from numba.core.compiler_lock import global_compiler_lock
from numba.core.runtime.nrt import rtsys

from pokerlab.engine.kernels.cache import announce_compiling, cache_folder, is_compiled

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels are handed their scratch memory, which spares them counting references to arrays.
_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "_nrt": False,
}


def step(function: Function) -> Function:
    """Compile a function that only kernels call. It is cached as a part of them."""
    options: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True}
    return cast(Function, numba.njit(**options)(function))


def inline_step(function: Function) -> Function:
    """A step for inner loops, where passing its arrays would cost more than its work."""
    options: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True, "forceinline": True}
    return cast(Function, numba.njit(**options)(function))


def kernel(function: Function) -> Function:
    """Compile a function on first use, once for all the processes and threads of a machine."""
    dispatcher: Any = numba.njit(**_OPTIONS)(function)
    folder = cache_folder(function.__module__)
    if folder is None:
        return cast(Function, dispatcher)

    # The setting is read here alone, and belongs to the program that imports us.
    settings: Any = numba.config
    callers_folder, settings.CACHE_DIR = settings.CACHE_DIR, str(folder)
    try:
        dispatcher.enable_caching()
    finally:
        settings.CACHE_DIR = callers_folder

    _load_quickly(dispatcher._cache)
    load_or_compile = dispatcher.compile

    def compile_in_turn(signature: object) -> object:
        with global_compiler_lock, FileLock(folder / f"{function.__name__}.lock"):
            if not is_compiled(folder, function.__name__):
                announce_compiling()
            return load_or_compile(signature)

    dispatcher.compile = compile_in_turn
    return cast(Function, dispatcher)


def _load_quickly(stored: Any) -> None:
    """Numba sets its whole compiler up before it loads a kernel, which is most of a short wait."""
    load = stored._load_overload

    def load_overload(signature: object, context: object) -> object:
        rtsys.initialize(context)
        with stored._guard_against_spurious_io_errors():
            return load(signature, context)

    stored.load_overload = load_overload
