"""Three real nodes on loopback."""

import socket
from contextlib import ExitStack
from dataclasses import dataclass

import pytest

from linker.engine.install import installed
from linker.engine.launch import SETTINGS, launch
from linker.engine.local import end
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


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    monkeypatch.setenv("LINKER_HEAP", "512m")
    names, ports = ["a", "b", "c"], free_ports(6)
    shared = SETTINGS | {
        "discovery.type": "zen",
        "discovery.seed_hosts": [f"127.0.0.1:{port}" for port in ports[3:]],
        "cluster.initial_cluster_manager_nodes": names,
    }
    cluster = Cluster(",".join(f"http://127.0.0.1:{port}" for port in ports[:3]), [])
    with ExitStack() as stack:
        for name, http, transport in zip(names, ports[:3], ports[3:], strict=True):
            (tmp_path / name).mkdir()
            own = {"node.name": name, "http.port": http, "transport.port": transport}
            cluster.pids.append(launch(installed(print), tmp_path / name, shared | own))
            stack.callback(end, cluster.pids[-1])
        wait_until_formed(cluster.url)
        yield cluster
