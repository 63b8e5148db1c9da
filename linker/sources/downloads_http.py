"""Talks to the dump site or a mirror: one request at a time, saying who asks, and waiting when told to."""

import re
from collections.abc import Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from pathlib import Path
from time import sleep, time
from typing import TypeVar

import httpx

from linker.errors import DownloadError, InputError

ATTEMPTS = 6  # in a row that bring nothing new
FIRST_PAUSE = 5  # seconds, as Wikimedia asks; it doubles with each failure
LONGEST_PAUSE = 900
MAX_LISTING_BYTES = 16 << 20  # English Wikipedia's is under 1 MB.

_BUSY = {408, 429, 500, 502, 503, 504}

T = TypeVar("T")


class NotFoundError(DownloadError):
    """The server has no such file."""


class _TryAgainError(Exception):
    def __init__(self, cause: str, pause: float | None = None) -> None:
        super().__init__(cause)
        self.pause = pause


class Mirror:
    def __init__(self, url: str, contact: str | None, say: Callable[[str], None]) -> None:
        self.say = say
        self._client = httpx.Client(
            base_url=_checked_url(url),
            # Sizes, ranges and checksums are those of the file as it is stored.
            headers={"User-Agent": _user_agent(contact), "Accept-Encoding": "identity"},
            follow_redirects=True,
            timeout=60,
        )

    def close(self) -> None:
        self._client.close()

    def address(self, path: str) -> str:
        """For messages, so without any password."""
        return f"{self._client.base_url.copy_with(userinfo=b'')}{path}"

    def text(self, path: str) -> str:
        def read(response: httpx.Response) -> str:
            body = bytearray()
            for block in response.iter_bytes():
                body += block
                if len(body) > MAX_LISTING_BYTES:
                    raise DownloadError(f"{self.address(path)}: is over {MAX_LISTING_BYTES >> 20} MB, so no listing")
            return body.decode(errors="replace")

        return self._request("GET", path, read)

    def size(self, path: str) -> int:
        length = self._request("HEAD", path, lambda response: response.headers.get("Content-Length", ""))
        if not length.isdecimal():
            raise DownloadError(f"{self.address(path)}: the server does not tell its size; try another --mirror")
        return int(length)

    def resume(self, path: str, partial: Path, size: int, passed: Callable[[int], None]) -> None:
        """Fills `partial` up to `size` bytes, going on from where it ends."""

        def write(response: httpx.Response) -> None:
            # A server that knows no ranges sends the whole file again.
            with partial.open("ab" if response.status_code == 206 else "wb") as stream:
                for block in response.iter_raw():
                    if stream.tell() + len(block) > size:
                        raise self._wrong_size(path)
                    stream.write(block)
                    passed(stream.tell())
                if stream.tell() < size:
                    raise _TryAgainError("the file ended early")

        self._request("GET", path, write, lambda: size_on_disk(partial))

    def _request(
        self, method: str, path: str, read: Callable[[httpx.Response], T], held: Callable[[], int] = lambda: 0
    ) -> T:
        failures, furthest = 0, held()
        while True:
            try:
                return self._attempt(method, path, read, held())
            except _TryAgainError as error:
                failures = 1 if held() > furthest else failures + 1
                furthest = max(furthest, held())
                self._wait(path, error, failures)

    def _attempt(self, method: str, path: str, read: Callable[[httpx.Response], T], start: int) -> T:
        try:
            with self._client.stream(method, path, headers={"Range": f"bytes={start}-"} if start else {}) as response:
                self._check(path, response)
                return read(response)
        except (httpx.NetworkError, httpx.TimeoutException, httpx.RemoteProtocolError) as error:
            raise _TryAgainError(f"the connection failed: {str(error) or type(error).__name__}") from error
        except httpx.HTTPError as error:
            raise DownloadError(f"{self.address(path)}: {error}") from error

    def _check(self, path: str, response: httpx.Response) -> None:
        status = response.status_code
        cause = f"the server answered {status} {httpx.codes.get_reason_phrase(status)}"
        if status in _BUSY:
            raise _TryAgainError(cause, _seconds(response.headers.get("Retry-After", "")))
        if status == 404:
            raise NotFoundError(f"{self.address(path)}: is not on the server; try another --mirror or --date")
        if status == 416:
            raise self._wrong_size(path)
        if status not in (200, 206):
            advice = "; say how to reach you with --contact, or try a --mirror" if status == 403 else ""
            raise DownloadError(f"{self.address(path)}: {cause}{advice}")

    def _wait(self, path: str, error: _TryAgainError, failures: int) -> None:
        pause = FIRST_PAUSE * 2 ** (failures - 1) if error.pause is None else error.pause
        if failures == ATTEMPTS or pause > LONGEST_PAUSE:
            when = f"in {pause / 60:.0f} minutes" if pause > LONGEST_PAUSE else "later"
            raise DownloadError(f"{self.address(path)}: {error}; run the command again {when} to go on") from error
        self.say(f"{self.address(path)}: {error}; trying again in {pause:.0f} s")
        sleep(pause)

    def _wrong_size(self, path: str) -> DownloadError:
        return DownloadError(f"{self.address(path)}: is not of the size that is listed; try another --mirror")


def size_on_disk(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _checked_url(url: str) -> httpx.URL:
    with suppress(httpx.InvalidURL):
        parsed = httpx.URL(url.strip())
        if parsed.scheme in ("http", "https") and parsed.host and not parsed.query:
            return parsed
    raise InputError("--mirror must be the https:// or http:// address of the folder that holds enwiki/ and the others")


def _user_agent(contact: str | None) -> str:
    if contact and not (contact.isascii() and contact.isprintable()):
        raise InputError("--contact must be an e-mail address or a URL, in ASCII and on one line")
    about = "; ".join(filter(None, ["cross-lingual link discovery", contact]))
    return f"linker/{version('linker')} ({about}) httpx/{httpx.__version__}"


def _seconds(retry_after: str) -> float | None:
    """The header holds either seconds or a date."""
    if re.fullmatch(r"[0-9]+", retry_after):
        return float(retry_after)
    with suppress(ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time())
    return None
