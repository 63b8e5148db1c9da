"""Fixtures for all tests. The engine is the cluster at LINKER_TEST_URL, or else the local node."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from linker import Linker
from linker.cli.demo import SAMPLE
from linker.engine import home
from linker.engine.generations import delete_index
from linker.engine.transport import Engine
from tests.engine.proxy import Proxy

settings.register_profile("linker", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("linker")

# These folders need data, programs or memory that a fresh machine may lack. Each has a variable that turns it on.
NEEDS = {
    "real": "LINKER_TEST_DATA",
    "secure": "LINKER_TEST_SECURE",
    "browser": "LINKER_TEST_BROWSER",
    "cluster": "LINKER_TEST_CLUSTER",
}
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


@pytest.fixture
def proxy(engine, engine_url):
    proxy = Proxy(engine_url or engine.address)
    yield proxy
    proxy.close()


@pytest.fixture
def closed_url():
    """A port that we hold, and where nothing listens."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{holder.getsockname()[1]}"


@contextmanager
def index_names(engine):
    names = []

    def new_name():
        names.append(f"linker-test-{secrets.token_hex(4)}")
        return names[-1]

    yield new_name
    for name in names:
        delete_index(engine, name)
        for leftover in [home() / "lexicons" / name, *home().glob(f"builds/{name}-*")]:
            shutil.rmtree(leftover, ignore_errors=True)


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


@pytest.fixture(scope="session")
def sample_index(engine_url, new_index_name):
    """The name of an index of the sample wiki, which tests only read."""
    with Linker(engine_url, new_index_name()) as linker:
        linker.build([SAMPLE / "wiki"], dictionaries=[SAMPLE / "dictionary.tsv"])
    return linker.index


@pytest.fixture(scope="session")
def sample(engine_url, sample_index):
    with Linker(engine_url, sample_index) as linker:
        yield linker


@pytest.fixture(scope="session")
def cli(engine_url):
    """Runs the command as a user would, on the tests' engine."""

    def run(*arguments, input="", cwd=None, env=None):
        variables = os.environ | ({"LINKER_URL": engine_url} if engine_url else {}) | (env or {})
        command = [sys.executable, "-m", "linker", *map(str, arguments)]
        return subprocess.run(command, input=input, capture_output=True, encoding="utf-8", cwd=cwd, env=variables)

    return run
