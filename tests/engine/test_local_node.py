"""One node of its own goes through every mishap in turn, since each start takes many seconds."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import platformdirs
import psutil
import pytest

from linker.engine import install, launch
from linker.engine.generations import current
from linker.engine.local import LocalNode, is_alive
from linker.engine.transport import Engine
from linker.errors import EngineError, InputError
from tests.engine.helpers import build, by_number, first_ids, texts_of

COMMAND = [sys.executable, "-c", "from linker.cli.engine import app; app()"]


@pytest.fixture
def node(tmp_path, monkeypatch):
    monkeypatch.setenv("LINKER_HOME", str(tmp_path / "my home 家"))
    monkeypatch.setenv("LINKER_HEAP", "256m")
    node = LocalNode()
    yield node
    node.stop()


def processes(node):
    return [
        process
        for process in psutil.process_iter(["cmdline"])
        if launch.signature(node.folder) in (process.info["cmdline"] or [])
    ]


def binds(listener, port):
    try:
        listener.bind(("127.0.0.1", port))
    except OSError:
        return False
    return True


def test_the_node_heals(node, monkeypatch):
    # A stale state file names a process that is not the node.
    node.folder.mkdir(parents=True)
    state = node.folder / "node.json"
    state.write_text(json.dumps({"pid": os.getpid(), "url": "stale"}))
    assert not node.stop()
    state.write_text(json.dumps({"pid": os.getpid(), "url": "stale"}))

    # Two commands race, and get one node, on loopback.
    racers = [subprocess.Popen([*COMMAND, "start"], stdout=subprocess.PIPE, text=True) for _ in range(2)]
    [url] = {racer.communicate()[0].strip() for racer in racers}
    [process] = processes(node)
    listening = {c.laddr.ip for c in process.net_connections() if c.status == psutil.CONN_LISTEN}
    assert {ip.removeprefix("::ffff:") for ip in listening} == {"127.0.0.1"}

    # With its state file cut short, the running node is found again.
    state.write_text("{")
    lines = []
    engine = Engine(notify=lines.append)
    assert (engine.address, lines) == (url, [])
    name = build(engine, "wiki", ["tea", "rice"]).name("anchors")

    # It is killed in a batch and loses its port. As root, it has to come back without unshare, as in a container.
    monkeypatch.setattr(launch, "WAYS_TO_LEAVE_ROOT", ["false", *launch.WAYS_TO_LEAVE_ROOT[1:]])
    process.kill()
    while is_alive(process.pid):
        pass
    with socket.socket() as squatter, ThreadPoolExecutor(4) as pool:
        squatter.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        while not binds(squatter, urlsplit(url).port):  # a killed process's last threads still hold its sockets
            time.sleep(0.01)
        batch = pool.map(lambda n: first_ids(engine.msearch(by_number(name, [n % 2]))), range(8))
        assert list(batch) == [[0], [1]] * 4
    assert engine.address != url
    assert len(lines) == len(processes(node)) == 1
    assert texts_of(engine, current(engine, "wiki").name("lexicon")) == ["tea", "rice"]

    assert "Stopped" in subprocess.run([*COMMAND, "stop"], capture_output=True, text=True, check=True).stderr
    assert not processes(node)


def test_a_node_that_cannot_start_says_why(node, monkeypatch):
    monkeypatch.setenv("LINKER_HEAP", "1m")
    with pytest.raises(EngineError, match=r"stopped while starting: .*heap.*node\.log"):
        node.start()
    monkeypatch.setenv("LINKER_HEAP", "plenty")
    with pytest.raises(InputError, match="LINKER_HEAP"):
        node.start()


def test_a_node_whose_home_was_deleted_makes_way(node, monkeypatch):
    monkeypatch.setenv("LINKER_HEAP", "1m")  # spares the test a whole start
    orphan = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)", launch.signature(node.folder)])
    with pytest.raises(EngineError, match="heap"):
        node.start()
    assert orphan.wait() == -signal.SIGTERM


def test_an_interrupted_install_is_done_again(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(platformdirs, "user_cache_path", lambda _: tmp_path / "cache")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(install, "_trim", interrupt)
        install.installed(print)
    [jar] = tmp_path.glob("cache/*/libexec/opensearch/agent/opensearch-agent.jar")
    jar.unlink()
    prefix = install.installed(print)
    assert jar.exists()
    assert install.installed(pytest.fail) == prefix
    shutil.rmtree(prefix)
