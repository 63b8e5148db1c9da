"""Finds a wiki's newest complete dump, from `dumpstatus.json` of a classic run and `SHA256SUMS` of an export."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal

from linker.errors import DownloadError
from linker.sources.downloads_http import Mirror, NotFoundError

Product = Literal["any", "classic", "export"]

DATES_TRIED = 8  # The site keeps about seven runs.

# Each job holds all the articles. Parts come before recombined files, as one part can be had alone.
_ARTICLE_JOBS = ("articlesdump", "articlesmultistreamdump", "articlesdumprecombine", "articlesmultistreamdumprecombine")
_LINK_JOBS = ("pagepropstable", "langlinkstable")
_TITLE_JOBS = ("pagetable", "redirecttable")  # The articles hold the same titles and redirects.

_RUN_LINK = re.compile(r"""href=["'](?:[^"'<>]*/)?([0-9]{8})/?["']""", re.I)
_SUM_LINE = re.compile(r"([0-9a-fA-F]{64}) [ *]?(?:\./)?(.+)")


@dataclass(frozen=True)
class RemoteFile:
    folder: str
    name: str
    size: int
    algorithm: str
    checksum: str


@dataclass(frozen=True)
class Dump:
    wiki: str
    date: str  # YYYYMMDD
    tables: list[RemoteFile]
    articles: list[RemoteFile]  # in the order of their pages


class _IncompleteError(Exception):
    """Why a date is passed over."""


def find_dump(
    mirror: Mirror, wiki: str, date: str | None, product: Product, titles_only: bool, held: Collection[str]
) -> Dump:
    """Where the articles come in several forms, it keeps to the one that has a file among the names `held`."""
    causes = []
    for day in [date] if date else _dates(mirror, wiki):
        try:
            run = _Run(mirror, wiki, day)
            tables = run.tables(_TITLE_JOBS + _LINK_JOBS if titles_only else _LINK_JOBS)
            articles = [] if titles_only else run.articles(product, held)
        except _IncompleteError as cause:
            causes.append(f"{day} {cause}")
        else:
            for passed_over in causes:
                mirror.say(f"{wiki}: {passed_over}, so an older dump is taken")
            return Dump(wiki, day, tables, sorted(articles, key=_first_page))
    raise DownloadError(f"{mirror.address(wiki)}: has no complete dump{' of that date' if date else ''}: {causes[0]}")


def _dates(mirror: Mirror, wiki: str) -> list[str]:
    try:
        dates = set(_RUN_LINK.findall(mirror.text(f"{wiki}/")))
    except NotFoundError:
        dates = set()
    if not dates:
        raise DownloadError(f"{mirror.address(wiki)}: lists no dumps; check the language and --mirror, or give --date")
    return sorted(dates, reverse=True)[:DATES_TRIED]


def _first_page(file: RemoteFile) -> tuple[int, str]:
    match = re.search(r"-p([0-9]+)", file.name)
    return int(match[1]) if match else 0, file.name


class _Run:
    """All that the server lists for one wiki on one date."""

    def __init__(self, mirror: Mirror, wiki: str, date: str) -> None:
        self._mirror, self._wiki, self._date = mirror, wiki, date
        self._folder = f"{wiki}/{date}/"
        listing = self._folder + "dumpstatus.json"
        try:
            jobs = json.loads(mirror.text(listing))["jobs"]
            self._done = {
                name: [self._listed(*entry) for entry in job.get("files", {}).items() if "-index" not in entry[0]]
                for name, job in jobs.items()
                if name in _ARTICLE_JOBS + _LINK_JOBS + _TITLE_JOBS and job["status"] == "done"
            }
        except NotFoundError:
            raise _IncompleteError("has no dumpstatus.json") from None
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise DownloadError(f"{mirror.address(listing)}: is damaged; try another --mirror or --date") from error

    def tables(self, jobs: tuple[str, ...]) -> list[RemoteFile]:
        if missing := [job for job in jobs if not self._done.get(job)]:
            raise _IncompleteError(f"has not finished {' and '.join(missing)}")
        return [file for job in jobs for file in self._done[job]]

    def articles(self, product: Product, held: Collection[str]) -> list[RemoteFile]:
        forms = [files for job in _ARTICLE_JOBS if product != "export" and (files := self._done.get(job))]
        day = f"{self._date[:4]}-{self._date[4:6]}-{self._date[6:]}"
        export_begun = any(name.startswith(f"{self._wiki}-{day}-") for name in held)
        if product != "classic" and (export_begun or not forms) and (export := self._export(day)):
            return export
        if not forms:
            raise _IncompleteError(f"has no finished {'export' if product == 'export' else 'articles'}")
        return max(forms, key=lambda files: any(file.name in held for file in files))

    def _listed(self, name: str, entry: dict[str, Any]) -> RemoteFile:
        # The listed URL is not used: it lacks a mirror's own prefix, and could lead anywhere.
        algorithm = "sha1" if "sha1" in entry else "md5"
        size, checksum = int(str(entry["size"])), entry[algorithm].lower()
        if size <= 0:
            raise ValueError(size)
        return RemoteFile(self._folder, self._safe(name, self._date), size, algorithm, checksum)

    def _export(self, day: str) -> list[RemoteFile]:
        """A Content File Export, which is complete once it has its list of checksums."""
        folder = f"other/mediawiki_content_current/{self._wiki}/{day}/xml/bzip2/"
        try:
            lines = self._mirror.text(folder + "SHA256SUMS").splitlines()
        except NotFoundError:
            return []
        files = []
        for line in filter(None, map(str.strip, lines)):
            if not (match := _SUM_LINE.fullmatch(line)):
                raise DownloadError(f"{self._mirror.address(folder)}SHA256SUMS: is damaged; try another --mirror")
            if match[2].endswith(".bz2"):
                name = self._safe(match[2], day)
                files.append(RemoteFile(folder, name, self._mirror.size(folder + name), "sha256", match[1].lower()))
        return files

    def _safe(self, name: str, date: str) -> str:
        """The name becomes a path on the user's disk, so it must be a plain one of this dump."""
        if not re.fullmatch(rf"{self._wiki}-{date}-[\w.-]{{1,150}}\.(?:gz|bz2)", name, re.ASCII):
            where = self._mirror.address(self._wiki)
            raise DownloadError(f"{where}: lists {name[:100]!a}, which is no file of this dump; try another --mirror")
        return name
