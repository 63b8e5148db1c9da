"""The socket and the server behind `linker serve`."""

import socket
from collections.abc import Callable

import uvicorn

from linker.api import Linker
from linker.engine.catalog import check_name
from linker.errors import InputError, LinkerError
from linker.web.app import create_app
from linker.web.guards import is_loopback


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0]
        raise InputError(f"cannot listen on {host}, port {port}: {cause}; choose another --host or --port") from None
    # asyncio leaves this out for a socket that it is handed, and each answer would wait for a delayed ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(linker: Linker, listener: socket.socket, say: Callable[[str], None]) -> None:
    """Serve until interrupted. The service starts without its engine too, and answers 503 until that is up."""
    check_name(linker.index)
    host, port = listener.getsockname()[:2]
    try:
        _warm_up(linker)
    except LinkerError as error:
        say(f"Warning: {error}")
    if not is_loopback(host):
        say("Warning: the service has no password, and other machines can reach this address.")
    config = uvicorn.Config(create_app(linker, local=is_loopback(host)), log_level="warning", access_log=False)
    say(f"Serving index {linker.index!r} at http://{f'[{host}]' if ':' in host else host}:{port}/ (Ctrl-C stops it)")
    uvicorn.Server(config).run([listener])


def _warm_up(linker: Linker) -> None:
    """Load each language's terms and ranker now, so that no client waits for them."""
    for entry in linker.status()["languages"]:
        if entry["pages"]:
            linker.link("a", source=entry["lang"], target=entry["lang"])
