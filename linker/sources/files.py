"""Opens a source whatever its compression, and cuts it into pieces that can be read apart."""

import bz2
import gzip
import io
import json
import lzma
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any, AnyStr

import indexed_bzip2

from linker.errors import InputError, LimitError

HEAD_BYTES = 1 << 18
PIECE_SIZE = 1 << 20
MAX_RECORD_SIZE = 1 << 26  # Wikipedia's pages stop at 2 MB.

_OPENERS: dict[bytes, Callable[[IO[bytes]], Any]] = {b"BZh": bz2.open, b"\x1f\x8b\x08": gzip.open, b"\xfd7z": lzma.open}


class NoSourceError(InputError):
    """A file that is plainly something else, and so may be passed over in a folder."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"{path}: {reason}")
        self.reason = reason


def read_head(path: Path) -> bytes:
    """The first bytes of the content, by which a file is known."""
    with _open(path, in_parallel=False) as (stream, _):
        return stream.read(HEAD_BYTES)


def read_all(path: Path) -> bytes:
    """The content of a file that holds one page."""
    with _open(path, in_parallel=False) as (stream, _):
        blocks = list(islice(iter(partial(stream.read, HEAD_BYTES), b""), MAX_RECORD_SIZE // HEAD_BYTES + 1))
    if sum(map(len, blocks)) > MAX_RECORD_SIZE:
        raise _too_large(path)
    return b"".join(blocks)


def encoding_of(head: bytes) -> str:
    """UTF-8, or the UTF-16 that Windows calls Unicode text."""
    return json.detect_encoding(head)


@contextmanager
def open_bytes(path: Path) -> Iterator[tuple[IO[bytes], Callable[[], int]]]:
    """The content, and a function that tells how far into the file reading has come."""
    with _open(path, in_parallel=True) as opened:
        yield opened


@contextmanager
def open_text(path: Path, errors: str = "strict") -> Iterator[tuple[IO[str], Callable[[], int]]]:
    """As `open_bytes`, decoded, with every kind of line end read as a line feed."""
    encoding = encoding_of(read_head(path))
    with open_bytes(path) as (stream, position):
        try:
            yield io.TextIOWrapper(stream, encoding, errors), position
        except UnicodeError:
            raise InputError(f"{path}: is not UTF-8 text; save it as UTF-8") from None


def children(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except NotADirectoryError:
        raise InputError(f"{folder}: is a pipe or a device; save its content to a file") from None
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error


def pieces(stream: IO[AnyStr], boundary: AnyStr, path: Path) -> Iterator[AnyStr]:
    """The whole stream in pieces that end with `boundary`, and last the rest."""
    held: list[AnyStr] = []
    while block := stream.read(PIECE_SIZE):
        before, found, after = block.rpartition(boundary)
        if found:
            held += (before, found)
            yield boundary[:0].join(held)
            held = []
        held.append(after)
        if sum(map(len, held)) > MAX_RECORD_SIZE:
            raise _too_large(path)
    yield boundary[:0].join(held)


def _too_large(path: Path) -> LimitError:
    return LimitError(f"{path}: holds a page or line over the limit of {MAX_RECORD_SIZE >> 20} MB")


@contextmanager
def _open(path: Path, in_parallel: bool) -> Iterator[tuple[IO[bytes], Callable[[], int]]]:
    with ExitStack() as stack:
        try:
            raw = stack.enter_context(path.open("rb"))
            opener = _OPENERS.get(raw.peek(3)[:3])
            if opener is bz2.open and in_parallel:
                # Several times faster than the standard library even on one core, and it uses them all.
                stream = stack.enter_context(indexed_bzip2.open(str(path), parallelization=0))
                yield stream, lambda: stream.tell_compressed() // 8
            else:
                yield stack.enter_context(opener(raw)) if opener else raw, raw.tell
        except (OSError, EOFError, RuntimeError, lzma.LZMAError, zlib.error) as error:
            cause = getattr(error, "strerror", None) or "is cut off or damaged: it does not unpack; download it again"
            raise InputError(f"{path}: {cause}") from error
