import socket

import pytest

from linker.engine import connection
from linker.engine.transport import Engine


@pytest.fixture
def proxied(proxy, monkeypatch):
    """The engine behind the proxy, quick to give up on glitches."""
    monkeypatch.setattr(connection, "GLITCH_SECONDS", 0.5)
    engine = Engine(proxy.url)
    yield engine
    engine.close()


@pytest.fixture
def closed_url():
    """A port that we hold, and where nothing listens."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{holder.getsockname()[1]}"
