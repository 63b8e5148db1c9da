"""Finds the sources among the files and folders that the user names, and knows each by its content."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from linker.errors import InputError
from linker.sources import mediawiki_sql, mediawiki_xml, ntcir, page_jsonl, word_tables
from linker.sources.files import NoSourceError, children, encoding_of, read_head
from linker.sources.rows import Reader

_SOURCE_NAME = re.compile(r"\.(?:jsonl|ndjson|tsv|csv|sql|xml(?:-p\d+p\d+)?)(?:\.(?:bz2|gz|xz|zip|7z|zst))?$", re.I)
_NOTE_NAME = re.compile(r"^(?:readme|licen[cs]e|copying|notice|source)(?:\.txt)?$|\.(?:md|rst)$", re.I)
_XML_ROOT = re.compile(r"<([a-zA-Z][\w:.-]*+)[\s/>]")
_INDEX_LINE = re.compile(r"\d+:\d+:")
_CHECKSUM_LINE = re.compile(r"[0-9a-f]{32,64} ")
_NTCIR = "NTCIR collection"
_ARCHIVES = (b"PK\x03\x04", b"7z\xbc\xaf", b"\x28\xb5\x2f\xfd")


@dataclass
class Found:
    readers: dict[Path, Reader] = field(default_factory=dict)
    ignored: dict[str, str] = field(default_factory=dict)


def find_sources(sources: Sequence[Path], dictionaries: Sequence[Path]) -> Found:
    """Each source once. A file that is named as a dictionary is one, even if it lies in a folder of sources."""
    found = Found()
    seen: set[Path] = set()
    for dictionary, paths in ((True, dictionaries), (False, sources)):
        # Named files go first, so that a folder which also holds one does not excuse it.
        for given in sorted(paths, key=Path.is_dir):
            for path in _walk(given, found, seen):
                try:
                    found.readers[path] = recognise(path, dictionary)
                except NoSourceError as error:
                    if path == given:
                        raise
                    found.ignored[path.name] = error.reason
            if given.is_dir() and not _holds_any(given, found):
                raise InputError(f"{given}: holds no {'dictionary' if dictionary else 'source'} that linker can read")
    _gather_documents(found.readers)
    return found


def recognise(path: Path, dictionary: bool = False) -> Reader:
    if path.is_dir():
        return _ntcir_reader(partial(ntcir.collection_files, path))
    if _NOTE_NAME.search(path.name):  # Its examples could pass for a source.
        raise NoSourceError(path, "is documentation")
    head = read_head(path)
    text = head.decode(encoding_of(head), errors="replace")
    start = text.lstrip()
    if head.startswith(_ARCHIVES) or head[257:262] == b"ustar":
        raise _refusal(path, "is an archive or a workbook; unpack it, or save the sheet as CSV in UTF-8")
    if not start:
        raise _refusal(path, "is empty")
    if not dictionary and (reader := _dump_reader(path, start)):
        if reader.kind.endswith(("XML", "SQL")) and not encoding_of(head).startswith("utf-8"):
            raise InputError(f"{path}: is not in UTF-8, as dumps are; use the file as it was downloaded")
        return reader
    if header := word_tables.find_header(text):
        kind = "dictionary" if dictionary else "title table"
        return Reader(kind, partial(word_tables.jobs, path, header, dictionary), lambda: [path])
    if b"\0" in head and not head.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        raise _refusal(path, "is a binary file")
    if _INDEX_LINE.match(start):
        raise NoSourceError(path, "is a multistream index, which is not needed")
    if _CHECKSUM_LINE.match(start):
        raise NoSourceError(path, "is a list of checksums")
    if start[0] in "[{":
        raise _refusal(path, 'is not page JSONL, which has one object a line, with "lang", "title" and "text"')
    table = 'a table whose header holds two language codes, such as "en" and "ja"'
    raise _refusal(path, f"is not {table}" if dictionary else f"is not a dump, page JSONL or {table}")


def _dump_reader(path: Path, start: str) -> Reader | None:
    if page_jsonl.holds_pages(start):
        return Reader("page JSONL", partial(page_jsonl.jobs, path), lambda: [path])
    root = _XML_ROOT.search(start) if start[0] == "<" else None
    if root and root[1] == "mediawiki":
        site = mediawiki_xml.read_site(path, start)
        return Reader("MediaWiki XML", partial(mediawiki_xml.jobs, path, site), lambda: [path])
    if root and root[1] == "article" and "<header>" in start:
        return _ntcir_reader(lambda: [path])
    if root:
        raise NoSourceError(path, f"is XML or HTML that starts with <{root[1]}>, not a dump")
    if start.startswith(("--", "/*", "DROP ", "CREATE ")) and mediawiki_sql.CREATE_TABLE.search(start):
        table = mediawiki_sql.read_table(path, start)
        return Reader(f"{table.name} SQL", partial(mediawiki_sql.jobs, path, table), lambda: [path])
    return None


def _ntcir_reader(files: Callable[[], Iterable[Path]]) -> Reader:
    return Reader(_NTCIR, partial(ntcir.jobs, files), files)


def _gather_documents(readers: dict[Path, Reader]) -> None:
    """Makes the loose NTCIR documents of each folder one source."""
    folders: defaultdict[Path, list[Path]] = defaultdict(list)
    for path in sorted(readers):
        if readers[path].kind == _NTCIR and path.is_file():
            folders[path.parent].append(path)
    for folder, paths in folders.items():
        if len(paths) > 1 and folder not in readers:
            for path in paths:
                del readers[path]
            readers[folder] = _ntcir_reader(paths.copy)


def _refusal(path: Path, reason: str) -> InputError:
    """A file that is named like a source was meant as one, so passing over it would lose data unseen."""
    return InputError(f"{path}: {reason}") if _SOURCE_NAME.search(path.name) else NoSourceError(path, reason)


def _walk(path: Path, found: Found, seen: set[Path]) -> Iterator[Path]:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if path.resolve() in seen:
        return
    seen.add(path.resolve())
    if path.is_file() or ntcir.is_collection(path):
        yield path
        return
    for child in children(path):
        if child.name.startswith((".", "~$")):
            found.ignored[child.name] = "is hidden"
        elif child.suffix in (".part", ".crdownload"):
            found.ignored[child.name] = "is an unfinished download"
        else:
            yield from _walk(child, found, seen)


def _holds_any(folder: Path, found: Found) -> bool:
    return any(path.is_relative_to(folder) or path.resolve().is_relative_to(folder.resolve()) for path in found.readers)
