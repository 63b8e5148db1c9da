"""Every measurement runs in a process of its own, so no cache of an earlier one helps it."""

import multiprocessing
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

import psutil

LINKER = (sys.executable, "-m", "linker")
SHORT_SECONDS, LONG_SECONDS = 180, 3 * 3600  # after which a query or a build counts as failed
_SECONDS_BETWEEN_SAMPLES = 0.25

T = TypeVar("T")


class Run(NamedTuple):
    seconds: float
    memory: int
    """The peak of the summed resident memory of the process and its children."""
    output: str


def resident_memory(pid: int) -> int:
    total = 0
    for process in _family(pid):
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total


def run(*command: object, timeout: float = SHORT_SECONDS, status: int = 0) -> Run:
    """Fails unless the command ends with this status, and with no traceback."""
    words = list(map(str, command))
    samples = [0]
    ended = threading.Event()
    started = time.perf_counter()
    pipe = subprocess.PIPE
    with subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe) as process:

        def watch() -> None:
            while not ended.wait(_SECONDS_BETWEEN_SAMPLES):
                samples.append(resident_memory(process.pid))
                if time.perf_counter() - started > timeout:
                    _kill(process.pid)

        threading.Thread(target=watch, daemon=True).start()
        try:
            output, errors = process.communicate()  # its own timeout would poll for the end, and blur the time
        finally:
            seconds = time.perf_counter() - started
            ended.set()
    if process.returncode != status or b"Traceback" in errors:
        cause = f"no end in {timeout} s" if seconds > timeout else errors.decode(errors="replace")[-200:]
        raise RuntimeError(f"status {process.returncode}: {cause} ({' '.join(words)})")
    return Run(seconds, max(samples), output.decode())


def in_new_process(function: Callable[..., T], *arguments: object) -> T:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply_async(function, arguments).get(SHORT_SECONDS)


def _family(pid: int) -> list[psutil.Process]:
    try:
        parent = psutil.Process(pid)
        return [parent, *parent.children(recursive=True)]
    except psutil.Error:
        return []


def _kill(pid: int) -> None:
    for process in _family(pid):
        with suppress(psutil.Error):
            process.kill()
