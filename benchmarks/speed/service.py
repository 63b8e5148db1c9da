"""Many clients at once on `linker serve`."""

import re
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

import httpx
import orjson

from benchmarks.speed.bench import Bench
from benchmarks.speed.processes import LINKER, SHORT_SECONDS, resident_memory
from benchmarks.speed.report import Table, Target, size
from benchmarks.speed.texts import usual_articles

_CLIENTS = 16
_FLAT = 1.1


class Service(NamedTuple):
    url: str
    pid: int

    @contextmanager
    def client(self) -> Iterator[Callable[[str], list]]:
        """A function from an English text to its links, over one connection."""
        with httpx.Client(base_url=self.url, timeout=SHORT_SECONDS, trust_env=False) as http:

            def link(text: str) -> list:
                response = http.post("/link", json={"text": text, "source": "en", "target": "ja"})
                return orjson.loads(response.raise_for_status().content)["links"]

            yield link


@contextmanager
def serving(bench: Bench) -> Iterator[Service]:
    """A new service on a free port of loopback, warmed up."""
    log = bench.scratch / "service.log"
    command = [*LINKER, "serve", "--port", "0", "--index", bench.uncached()]
    with log.open("w") as file, subprocess.Popen(command, stdout=file, stderr=file) as process:
        try:
            deadline = time.monotonic() + SHORT_SECONDS
            while not (url := re.search(r"^Serving .* at (http://\S+) ", log.read_text(), re.MULTILINE)):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"the service did not start: {log.read_text()[-200:]}")
                time.sleep(0.1)
            service = Service(url[1], process.pid)
            with service.client() as link:
                for text in bench.texts["en"].warm_up:
                    link(text)
            yield service
        finally:
            process.kill()


def measure(bench: Bench, table: Table) -> None:
    texts = usual_articles(bench.texts["en"].articles)
    seconds = bench.options.seconds
    with serving(bench) as service, service.client() as link:
        expected = [(text, link(text)) for text in texts]
    if not any(links for _, links in expected):
        raise RuntimeError("no link was found, so equal answers would say nothing")
    with serving(bench) as service, ThreadPoolExecutor(_CLIENTS) as threads:
        memory = [resident_memory(service.pid)]
        deadline = time.monotonic() + seconds
        clients = [threads.submit(_ask, service, expected, number, deadline) for number in range(_CLIENTS)]
        time.sleep(seconds / 2)
        memory.append(resident_memory(service.pid))
        answers = sum((client.result() for client in clients), Counter())
        memory.append(resident_memory(service.pid))
    table.add(f"Requests of {_CLIENTS} clients in {seconds:g} s", f"{answers.total():,}", **answers)
    table.add("Errors", f"{answers['error']:,}", Target("none", not answers["error"]))
    same = Target("none", answers["same"] > 0 and not answers["different"])
    table.add("Answers that differ from a single client's", f"{answers['different']:,}", same)
    flat = Target(f"at most {_FLAT - 1:.0%} more in the second half", 0 < memory[2] <= _FLAT * memory[1])
    table.add(
        "The service's memory at the start, halfway and at the end", ", ".join(map(size, memory)), flat, bytes=memory
    )
    table.note(
        f"The clients go round {len(texts)} articles of 1,700 words, so the count of requests is no measure of speed. "
        "The single client had a service of its own. Memory grows at first, as the caches fill."
    )


def _ask(service: Service, expected: list[tuple[str, list]], client: int, deadline: float) -> Counter[str]:
    answers: Counter[str] = Counter()
    places = count(client * len(expected) // _CLIENTS)
    with service.client() as link:
        while time.monotonic() < deadline:
            text, links = expected[next(places) % len(expected)]
            try:
                answers["same" if link(text) == links else "different"] += 1
            except httpx.HTTPError:
                answers["error"] += 1
    return answers
