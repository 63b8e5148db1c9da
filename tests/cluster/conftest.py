"""Three real nodes on loopback."""

import socket
from contextlib import ExitStack
from dataclasses import dataclass

import pytest

from linker.engine.generations import delete_index
from linker.engine.install import installed
from linker.engine.launch import SETTINGS, launch
from linker.engine.local import end, is_alive
from linker.engine.transport import Engine
from linker.errors import EngineError


@dataclass
class Cluster:
    url: str
    pids: list[int]


def free_ports(count):
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def wait_until_formed(url):
    for tries_left in reversed(range(100)):
        try:
            return Engine(url).request("GET", "/_cluster/health?wait_for_nodes=3")
        except EngineError:
            if not tries_left:
                raise
    return None


@pytest.fixture(scope="package")
def heal(tmp_path_factory):
    """Starts the nodes that do not run, so that the tests share those that they did not kill."""
    names, ports = ["a", "b", "c"], free_ports(6)
    folders = [tmp_path_factory.mktemp(name) for name in names]
    shared = SETTINGS | {
        "discovery.type": "zen",
        "discovery.seed_hosts": [f"127.0.0.1:{port}" for port in ports[3:]],
        "cluster.initial_cluster_manager_nodes": names,
    }
    url, pids = ",".join(f"http://127.0.0.1:{port}" for port in ports[:3]), {}

    def healed():
        for name, folder, http, transport in zip(names, folders, ports[:3], ports[3:], strict=True):
            if name not in pids or not is_alive(pids[name]):
                own = {"node.name": name, "http.port": http, "transport.port": transport}
                pids[name] = launch(installed(print), folder, shared | own)
        wait_until_formed(url)
        return Cluster(url, list(pids.values()))

    yield healed
    for pid in pids.values():
        end(pid)


@pytest.fixture
def cluster(heal, index_name, monkeypatch):
    monkeypatch.setenv("LINKER_HEAP", "512m")
    cluster = heal()
    yield cluster
    delete_index(Engine(cluster.url), index_name)
