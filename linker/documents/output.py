"""Output files, which appear whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO
from uuid import uuid4

from linker.errors import InputError


def refuse_inputs(path: Path | str, inputs: Iterable[Path | str]) -> None:
    """Raise if `path` is one of the inputs, under any name."""
    if os.path.isfile(path):  # noqa: PTH113 (never raises)
        for given in inputs:
            other = "/dev/stdin" if str(given) == "-" else given
            if os.path.exists(other) and Path(path).samefile(other):  # noqa: PTH110
                raise InputError(f"{path} is an input, and is never replaced; choose another output")


@contextmanager
def write_atomically(path: Path | str, inputs: Iterable[Path | str] = ()) -> Iterator[TextIO]:
    """A UTF-8 stream that keeps line ends as they are. The file appears when the block ends without an error."""
    refuse_inputs(path, inputs)
    path = Path(path)
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            with path.open("w", encoding="utf-8", newline="") as stream:
                yield stream
        else:
            yield from _write_and_move(path.resolve())
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error


def _write_and_move(path: Path) -> Iterator[TextIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".linker-{uuid4().hex}.partial")
    try:
        with partial.open("x", encoding="utf-8", newline="") as stream:
            if path.exists():
                shutil.copymode(path, partial)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
