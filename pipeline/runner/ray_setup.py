"""Starting Ray. Its defaults listen on the network and contact outside addresses; ours do not.

Ray reads several of these settings when it is imported, so nothing else imports it first.
"""

import logging
import os
import secrets
import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch
from urllib.parse import urlsplit

from pokerlab.engine.errors import InputError
from pokerlab.pipeline.errors import PokerlabError

_ALWAYS = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",  # or under `uv run` Ray uploads the working folder
}
_EMBEDDED = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # keeps Ray on loopback, on Linux too
    "RAY_AUTH_MODE": "token",  # other users of the machine can reach loopback
    "RAY_worker_niceness": "0",  # at Ray's 15, any other busy program all but stops a study
}
_OBJECT_STORE_BYTES = 100 << 20
_OBJECT_STORE_BYTES_PER_CORE = 16 << 20
_CONNECT_SECONDS = 5.0


@contextmanager
def embedded_ray(workers: int | None) -> Iterator[None]:
    """A private Ray on loopback, with a worker for each core unless told otherwise."""
    os.environ.update(_ALWAYS | _EMBEDDED)
    # Given here, the token needs no file in the home folder. Ray keeps the first that it sees.
    os.environ.setdefault("RAY_AUTH_TOKEN", secrets.token_hex(32))
    from ray._private import node, ray_constants

    if ray_constants.ENABLE_RAY_CLUSTER:
        raise PokerlabError(
            "Ray was imported with its network settings, so it cannot be kept on loopback. "
            "Run the study before importing Ray, or pass an address, or workers=0."
        )
    cores = workers or os.cpu_count() or 1
    with (
        # Even when switched off, the dashboard starts and probes cloud metadata addresses.
        # `patch` raises if a version of Ray has no such method.
        patch.object(node.Node, "start_api_server", lambda *_, **__: None),
        _session(
            address="local",  # without it, Ray joins any cluster that it finds
            num_cpus=workers,
            num_gpus=0,
            include_dashboard=False,
            object_store_memory=_OBJECT_STORE_BYTES + cores * _OBJECT_STORE_BYTES_PER_CORE,
        ),
    ):
        yield


@contextmanager
def cluster_ray(address: str) -> Iterator[None]:
    """A connection to the user's cluster, whose network and token settings are theirs."""
    os.environ.update(_ALWAYS)
    if address != "auto":
        try:  # Ray itself would keep trying for minutes
            socket.create_connection(parse_address(address), _CONNECT_SECONDS).close()
        except OSError as error:
            raise PokerlabError(
                f"No Ray cluster answers at {address}: {error.strerror or error}."
            ) from error
    with _session(address=address):
        yield


def parse_address(address: str) -> tuple[str, int]:
    """The host and port of a cluster's head."""
    try:
        parts = urlsplit(f"//{address}")
        if parts.hostname and parts.port and parts.netloc == address:
            return parts.hostname, parts.port
    except ValueError:
        pass
    raise InputError(
        f"Cannot read the address {address!r}. Give the HOST:PORT of the cluster's head, or `auto`."
    )


@contextmanager
def _session(**options: Any) -> Iterator[None]:
    import ray

    if ray.is_initialized():
        raise PokerlabError(
            "This process is already connected to Ray. Call ray.shutdown(), or pass workers=0."
        )
    on_terminate = signal.getsignal(signal.SIGTERM)
    try:
        try:
            ray.init(logging_level=logging.ERROR, log_to_driver=False, **options)
        except Exception as error:
            raise PokerlabError(
                f"Cannot start Ray: {error}\nWith --workers 0 the study runs without it."
            ) from error
        finally:
            # Ray puts in a handler of its own, which aborts the process.
            if threading.current_thread() is threading.main_thread():
                signal.signal(signal.SIGTERM, on_terminate)
        yield
    finally:
        ray.shutdown()
