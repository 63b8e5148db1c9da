import pytest

from linker.engine import catalog
from tests.web.small_wikis import trained  # noqa: F401


@pytest.fixture
def trace_name(engine, sample_index):
    yield f"{sample_index}-trace"
    catalog.delete(engine, f"{sample_index}-trace")
