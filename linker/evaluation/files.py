"""Opening the files of an evaluation, with one line for whatever is wrong with them."""

from pathlib import Path

from lxml import etree

from linker.errors import InputError, LimitError

MAX_FILE_BYTES = 256 * 2**20


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise LimitError(f"{path}: larger than the limit of {MAX_FILE_BYTES // 2**20} MB")
    return data


def decode(data: bytes, path: Path, encoding: str = "utf-8-sig") -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: byte {error.start} is not UTF-8; save the file as UTF-8") from None


def read_topic(folder: Path, topic: str) -> str:
    """A topic's file exactly as it is, since offsets count every byte of it."""
    path = folder / f"{topic}.xml"
    if Path(path.name) != Path(f"{topic}.xml"):
        raise InputError(f"{folder}: the topic {topic!r} cannot be the name of a file here")
    return decode(read_bytes(path), path, "utf-8")


def parse_xml(data: bytes, path: Path, root_tag: str, kind: str) -> etree._Element:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"{path}: not {kind}, as its XML is broken: {' '.join(error.msg.split())}") from None
    if root.tag != root_tag:
        raise InputError(f"{path}: not {kind}: the root element is <{root.tag}>, not <{root_tag}>")
    for entity in root.iter(etree.Entity):
        raise InputError(f"{path}: line {entity.sourceline}: the entity {entity.text} is not allowed in {kind}")
    return root


def required(element: etree._Element, attribute: str, path: Path) -> str:
    value = element.get(attribute, "").strip()
    if not value:
        raise InputError(f"{path}: line {element.sourceline}: <{element.tag}> has no {attribute}")
    return value


def span_of(element: etree._Element, offset: str, length: str) -> tuple[int, int] | None:
    """The start and end that two attributes give, if they are numbers that make a span."""
    try:
        start, size = int(element.get(offset, "")), int(element.get(length, ""))
    except ValueError:
        return None
    return (start, start + size) if start >= 0 and size > 0 else None
