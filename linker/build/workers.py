"""Worker processes that need no `__main__` guard in the user's script and never outlive their parent.

`multiprocessing` gives neither: it runs the script again in each worker, or forks a process that has threads.
"""

import gc
import os
import pickle
import queue
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import IO, Any, Self, cast

from linker.errors import LinkerError
from linker.streams import Item, Result, map_ahead

# Idle BLAS threads spin, and glibc would hand each large buffer back to the system only to ask for it again.
_TUNING = {
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(64 << 20),
}


def cores() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """A pool for a `with` block. Functions must be importable; they, their items and their results must pickle.

    Each process starts when it is first needed.
    With `processes=0` all runs in this one, which is quicker for a small job.
    """

    def __init__(self, processes: int | None = None) -> None:
        self._count = cores() if processes is None else processes
        # Each thread feeds one process and waits for its answers.
        self._threads = ThreadPoolExecutor(max(self._count, 1))
        self._own = threading.local()
        self._processes: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._processes:
            process.kill()
        self._threads.shutdown()
        for process in self._processes:
            with suppress(OSError), process:  # Closes its pipes and waits for it.
                process.kill()

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """The results in order. Only two items a process are taken ahead, so memory stays flat."""
        if not self._count:
            return map(function, items)
        return map_ahead(self._threads, partial(self._run, function), items, 2 * self._count)

    def _run(self, function: Callable[[Item], Result], item: Item) -> Result:
        if not hasattr(self._own, "process"):
            self._own.process = _start()
            self._processes.append(self._own.process)
        return cast(Result, _call(self._own.process, function, item))


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=_TUNING | os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        start_new_session=True,  # Ctrl-C reaches the parent alone, which then ends the workers.
    )


def _call(process: subprocess.Popen[bytes], function: Callable[[Any], object], item: object) -> Any:
    assert process.stdin
    assert process.stdout
    try:
        _send(process.stdin, (function, item))
        result, error = pickle.loads(_receive(process.stdout))
    except (EOFError, BrokenPipeError):
        raise LinkerError(f"A worker process ended with status {process.wait()}; memory may have run out") from None
    if error:
        raise error
    return result


def _send(pipe: IO[bytes], value: object) -> None:
    message = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    pipe.write(len(message).to_bytes(8))
    pipe.write(message)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    size = int.from_bytes(pipe.read(8))
    message = pipe.read(size)
    if not size or len(message) < size:
        raise EOFError
    return message


def serve() -> None:
    """A worker's whole life: answers calls until the pipe from its parent closes."""
    gc.set_threshold(200_000)  # jobs make many small rows and no cycles
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not get among the answers.
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            _send(answers, _answer(calls.get()))
    os._exit(0)


def _listen(calls: queue.SimpleQueue[bytes]) -> None:
    """Sees the pipe close even while a call is running, as it does when the parent is killed."""
    with suppress(EOFError):
        while True:
            calls.put(_receive(sys.stdin.buffer))
    os._exit(0)


def _answer(call: bytes) -> tuple[object, Exception | None]:
    try:
        function, item = pickle.loads(call)
        return function(item), None
    except Exception as error:
        error.add_note(f"In a worker process:\n{traceback.format_exc()}")
        return None, error
