import pytest

from tests.sources.staged import staged


@pytest.fixture
def read(tmp_path):
    """Writes one file and stages it."""

    def read(name, content, dictionary=False):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return staged(tmp_path / "staging", [] if dictionary else [path], [path] if dictionary else [])

    return read
