"""The local node: found if it runs, started if not, and one for each home however many commands race."""

import json
import re
import time
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import psutil
from filelock import FileLock

from linker.engine import home
from linker.engine.install import installed
from linker.engine.launch import SETTINGS, launch, signature
from linker.errors import EngineError

START_SECONDS = 300
STOP_SECONDS = 60


class LocalNode:
    def __init__(self, notify: Callable[[str], None] | None = None) -> None:
        self.folder = home() / "engine"
        self._state = self.folder / "node.json"
        self._log = self.folder / "logs/node.log"
        self._notify = notify or (lambda _: None)

    def url(self) -> str | None:
        """The node's address, if it is up. The state file is only a hint: the process must still be this node."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            state = json.loads(self._state.read_bytes())
            if self._is_node(state["pid"]):
                return str(state["url"])
        return None

    def start(self) -> str:
        """The node's address, after installing and starting it if need be."""
        if url := self.url():
            return url
        with self._lock():
            return self.url() or self._bring_up()

    def stop(self) -> bool:
        """Stop the node and keep its data. False if it was not running."""
        with self._lock():
            self._state.unlink(missing_ok=True)
            if (pid := self._find()) is None:
                return False
            end(pid)
            return True

    def _lock(self) -> FileLock:
        self.folder.mkdir(parents=True, exist_ok=True)
        return FileLock(self.folder / "node.lock")

    def _is_node(self, pid: int) -> bool:
        try:
            return signature(self.folder) in psutil.Process(pid).cmdline()
        except psutil.Error:
            return False

    def _find(self) -> int | None:
        """Finds the node with no state file, as when the command that launched it was interrupted."""
        return next(filter(self._is_node, psutil.pids()), None)

    def _bring_up(self) -> str:
        pid = self._find()
        if pid is not None and not self._log.exists():  # its folder was deleted under it
            end(pid)
        if pid is None or (url := self._wait_for(pid)) is None:
            prefix = installed(self._notify)
            self._notify("Starting the local engine; it stays up until `linker engine stop`")
            pid = launch(prefix, self.folder, SETTINGS)
            if (url := self._wait_for(pid)) is None:
                cause = _last_complaint(self._log)
                raise EngineError(f"the local engine stopped while starting: {cause} (see {self._log})")
        self._state.write_text(json.dumps({"pid": pid, "url": url}), "utf-8")
        return url

    def _wait_for(self, pid: int) -> str | None:
        """The node's address once it is ready, or None if it ends first."""
        deadline = time.monotonic() + START_SECONDS
        while is_alive(pid):
            if address := self._answering_address():
                return f"http://{address}"
            if time.monotonic() > deadline:
                raise EngineError(f"the local engine did not start within {START_SECONDS} s (see {self._log})")
            time.sleep(0.1)
        return None

    def _answering_address(self) -> str | None:
        with suppress(OSError, IndexError, HTTPException):
            address = (self.folder / "logs/http.ports").read_text("utf-8").split()[0]
            with closing(HTTPConnection(address, timeout=60)) as connection:
                # 408 means that some index is damaged, which must not keep the others from use.
                connection.request("GET", "/_cluster/health?wait_for_status=yellow&timeout=30s")
                if connection.getresponse().status in (200, 408):
                    return address
        return None


def _last_complaint(log: Path) -> str:
    lines = log.read_text("utf-8", "replace").splitlines()
    complaints = [line for line in lines if re.search(r"Exception|Error|heap", line) and line == line.lstrip()]
    return (complaints or ["it was killed"])[-1].strip()[:300]


def is_alive(pid: int) -> bool:
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def end(pid: int) -> None:
    """Ask a node to stop, and wait until it has."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        process.terminate()
        deadline = time.monotonic() + STOP_SECONDS
        while is_alive(pid):
            if time.monotonic() > deadline:
                process.kill()
            time.sleep(0.05)
