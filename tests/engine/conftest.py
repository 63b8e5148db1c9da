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
