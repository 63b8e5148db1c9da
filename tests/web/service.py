"""`linker serve` as a user starts it, on a free port."""

import asyncio
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest


@contextmanager
def serving(url, index):
    command = [
        sys.executable,
        "-m",
        "linker",
        "serve",
        "--port",
        "0",
        "--index",
        index,
        *(["--url", url] if url else []),
    ]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            address = next(found[1] for line in process.stderr if (found := re.match(r"Serving .* at (\S+)", line)))
            with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
                yield client
        finally:
            process.send_signal(signal.SIGINT)
            rest = process.communicate(timeout=60)[1]
    assert "Traceback" not in rest, rest


def ask(app, method, path, **options):
    """One request to an app in this process."""

    async def send():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as client:
            return await client.request(method, path, **options)

    return asyncio.run(send())


@pytest.fixture(scope="session")
def service(engine_url, sample_index):
    with serving(engine_url, sample_index) as client:
        yield client
