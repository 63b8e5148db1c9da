"""Fixtures for all tests. The engine is the cluster at LINKER_TEST_URL, or else the local node."""

import os
import secrets
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from linker.engine.generations import delete_index
from linker.engine.transport import Engine

settings.register_profile("linker", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("linker")

# Each of these folders needs something that a fresh machine lacks, and its variable says where that is.
NEEDS = {"real": "LINKER_TEST_DATA", "secure": "LINKER_TEST_SECURE_URL", "browser": "LINKER_TEST_BROWSER"}
collect_ignore = [folder for folder, variable in NEEDS.items() if not os.environ.get(variable)]
if os.environ.get("LINKER_TEST_URL"):
    collect_ignore.append("engine/test_local_node.py")

# A developer's own settings must not point the tests' commands at a real index.
for variable in ("LINKER_URL", "LINKER_INDEX"):
    os.environ.pop(variable, None)


@pytest.fixture(scope="session")
def engine_url():
    return os.environ.get("LINKER_TEST_URL") or None


@pytest.fixture(scope="session")
def engine(engine_url):
    engine = Engine(engine_url)
    yield engine
    engine.close()


@contextmanager
def index_names(engine):
    names = []

    def new_name():
        names.append(f"linker-test-{secrets.token_hex(4)}")
        return names[-1]

    yield new_name
    for name in names:
        delete_index(engine, name)


@pytest.fixture(scope="session")
def new_index_name(engine):
    """Gives unused index names. Their indexes are deleted when the session ends."""
    with index_names(engine) as new_name:
        yield new_name


@pytest.fixture
def index_name(engine):
    """An unused index name. Its indexes are deleted when the test ends."""
    with index_names(engine) as new_name:
        yield new_name()


@pytest.fixture(scope="session")
def shared_data():
    return Path(os.environ["LINKER_TEST_DATA"]).resolve(strict=True)
