"""Plans what a build needs of Wikipedia's dumps, and brings it into one folder, each file whole or not at all."""

import datetime
import hashlib
import os
import re
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout
from rich.filesize import decimal

from linker.errors import DownloadError, InputError
from linker.sources.downloads_http import Mirror, size_on_disk
from linker.sources.downloads_listing import Dump, Product, RemoteFile, find_dump

_DUMP_NAME = re.compile(r"(?P<wiki>\w+)-(?P<date>\d{8}|\d{4}-\d\d-\d\d|latest)-.*\.(?P<kind>sql|xml)\b")


@dataclass(frozen=True)
class Wanted:
    languages: Sequence[str]
    titles_only: Sequence[str] = ()
    date: str | None = None
    first_part: bool = False
    product: Product = "any"


def plan(mirror: Mirror, wanted: Wanted, folder: Path) -> list[RemoteFile]:
    """The files to have. Nothing is written."""
    wikis = {_wiki(lang): False for lang in wanted.languages} | {_wiki(lang): True for lang in wanted.titles_only}
    date = _date(wanted.date) if wanted.date else None
    if not wikis:
        raise InputError("name the languages to fetch, as in: linker fetch en ko")
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: is not a folder; choose another --dir")
    # A build reads folders within the folder too.
    held = {path.name.removesuffix(".part"): path for path in sorted(folder.rglob("*wiki-*")) if path.is_file()}
    files = []
    for wiki, titles_only in wikis.items():
        dump = find_dump(mirror, wiki, date, wanted.product, titles_only, held)
        _refuse_mixture(dump, held)
        files += dump.tables + (dump.articles[:1] if wanted.first_part else dump.articles)
    return files


def missing_bytes(files: Sequence[RemoteFile], folder: Path) -> int:
    def missing(file: RemoteFile) -> int:
        if size_on_disk(folder / file.name) == file.size:
            return 0
        begun = size_on_disk(_unfinished(file, folder))
        return file.size - begun if begun <= file.size else file.size

    return sum(map(missing, files))


def check_space(files: Sequence[RemoteFile], folder: Path) -> None:
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    needed, free = missing_bytes(files, folder), shutil.disk_usage(nearest).free
    if needed > free:
        raise DownloadError(
            f"{folder}: has {decimal(free)} free and the dumps need {decimal(needed)}; "
            "choose another --dir, or take less with --first-part or --titles-only"
        )


def download(
    mirror: Mirror, files: Sequence[RemoteFile], folder: Path, progress: Callable[[RemoteFile, int], None]
) -> None:
    """Progress is in bytes of one file."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".fetch.lock", timeout=0):
            for file in files:
                _download_file(mirror, file, folder, partial(progress, file))
    except Timeout:
        raise DownloadError(f"{folder}: another linker fetch is writing here; wait for it to end") from None
    except OSError as error:
        raise DownloadError(f"cannot write to {folder}: {error.strerror}") from error


def _download_file(mirror: Mirror, file: RemoteFile, folder: Path, passed: Callable[[int], None]) -> None:
    whole, unfinished = folder / file.name, _unfinished(file, folder)
    if _is_whole(whole, file):
        passed(file.size)
        mirror.say(f"{file.name}: is already here")
        return
    for tries_left in (1, 0):
        passed(min(size_on_disk(unfinished), file.size))
        if size_on_disk(unfinished) < file.size:
            mirror.resume(file.folder + file.name, unfinished, file.size, passed)
        if _is_whole(unfinished, file):
            with unfinished.open("ab") as stream:
                os.fsync(stream.fileno())
            unfinished.replace(whole)
            mirror.say(f"{file.name}: done")
            return
        unfinished.unlink(missing_ok=True)
        if tries_left:
            mirror.say(f"{file.name}: does not match its checksum; fetching it again")
    raise DownloadError(f"{file.name}: twice did not match its {file.algorithm} checksum; try another --mirror")


def _is_whole(path: Path, file: RemoteFile) -> bool:
    if not path.exists() or path.stat().st_size != file.size:
        return False
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, file.algorithm).hexdigest() == file.checksum


def _unfinished(file: RemoteFile, folder: Path) -> Path:
    return folder / f"{file.name}.part"


def _refuse_mixture(dump: Dump, held: dict[str, Path]) -> None:
    """A build reads all of a folder, and two dumps of one wiki would join old pages to new ones."""
    articles = {file.name for file in dump.articles}
    for name, path in held.items():
        match = _DUMP_NAME.match(name)
        if not match or match["wiki"] != dump.wiki:
            continue
        advice = f"choose another --dir, or move those {dump.wiki} files out of it"
        if (date := match["date"].replace("-", "")) != dump.date:
            advice += f", or keep to them with --date {date}" if date != "latest" else ""
            raise DownloadError(f"{path}: is not from the dump of {dump.date}, and a build would mix them; {advice}")
        if articles and match["kind"] == "xml" and name not in articles:
            raise DownloadError(f"{path}: holds the same articles in another form; {advice}")


def _wiki(lang: str) -> str:
    code = lang.strip().lower().removesuffix("wiki").replace("-", "_")
    if not re.fullmatch(r"[a-z]{2,12}(?:_[a-z]{1,12}){0,2}", code):
        raise InputError(f"{lang!r} is not the code of a Wikipedia; give each language by itself, as in: en ko")
    return f"{code}wiki"


def _date(text: str) -> str:
    try:
        return datetime.date.fromisoformat(text.strip()).strftime("%Y%m%d")
    except ValueError:
        raise InputError(f"--date {text!r} is not a date such as 20270101; leave it out for the newest dump") from None
