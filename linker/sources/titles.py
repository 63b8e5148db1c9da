"""Titles, link targets and language codes, spelt as MediaWiki spells them."""

import html
import html.entities
import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple
from urllib.parse import unquote

from linker.languages import knowledge

MAX_TITLE_BYTES = 255
LANGUAGES = frozenset(knowledge("wiki", "neutral")["languages"])

Kind = Literal["article", "category", "file", "language", "other", "invalid"]

_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|([a-zA-Z][a-zA-Z0-9]{1,31}));")
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e]")
_SPACES = re.compile("[ _\u00a0\u1680\u180e\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+")
_ILLEGAL = re.compile(r"[<>\[\]{}|\x00-\x1f\x7f\ufffd]|~~~|(?:^|/)\.\.?(?:/|$)|^:")
_CODE = re.compile(r"([a-z]{2,3})(?:-[a-z0-9]{2,8})*")
_WIKIPEDIA_URL = re.compile(r"https?://[a-z.-]+\.wikipedia\.org/")
_NEEDS_CARE = r"%&_:#<>\[\]{}|~/\x00-\x1f\x7f\x85\xa0\u1680\u180e\u2000-\u200f\u2028-\u202f\u205f\u3000\ufffd"
SIMPLE_TARGET = re.compile(rf"(?![ .])[^{_NEEDS_CARE}]{{1,{MAX_TITLE_BYTES // 4}}}+(?<! )")
"""Most targets are such: sure to name an article, with no prefix, section or escape."""


@dataclass(frozen=True)
class Wiki:
    """What a dump's header adds to the knowledge of its language."""

    lang: str
    capitalises: bool = True
    namespaces: tuple[tuple[str, int], ...] = ()


class Target(NamedTuple):
    """Where a link leads. `title` lacks the prefix; `lang` is set for the kind "language"."""

    kind: Kind
    title: str = ""
    lang: str = ""


def normalise_title(raw: str, lang: str) -> str | None:
    """The article that `raw` names on that language's Wikipedia, or None if it names no article there."""
    target = parse_target(raw, Wiki(lang))
    return target.title if target.kind == "article" else None


def parse_target(raw: str, wiki: Wiki) -> Target:
    """Reads the part of a link before its pipe. A link to a section of its own page is of the kind "other"."""
    if SIMPLE_TARGET.fullmatch(raw) and "  " not in raw:
        return Target("article", _capitalised(unicodedata.normalize("NFC", raw), wiki))
    name = unicodedata.normalize("NFC", decode_entities(unquote(raw)))
    name = _SPACES.sub(" ", _DIRECTION_MARKS.sub("", name)).strip(" ").removeprefix(":")
    kind, lang, name = _split_prefix(name, wiki)
    title, section, _ = name.partition("#")
    title = title.strip(" ")
    if _ILLEGAL.search(title) or len(title.encode(errors="replace")) > MAX_TITLE_BYTES:
        return Target("other" if kind in ("language", "other") else "invalid")
    if not title:
        return Target("other" if section or kind != "article" else "invalid")
    return Target(kind, _capitalised(title, wiki), lang)


def simple_titles(targets: list[str], wiki: Wiki) -> list[str]:
    """The titles of many simple targets at once."""
    lines = unicodedata.normalize("NFC", re.sub("  +", " ", "\n".join(targets))).splitlines()
    return [title if title[0].title() == title[0] else _capitalised(title, wiki) for title in lines]


def decode_entities(text: str) -> str:
    """Decodes HTML entities. Unlike a browser, MediaWiki wants the whole name and its semicolon."""
    return _ENTITY.sub(_decoded, text) if "&" in text else text


def plain_title(raw: str) -> str:
    """A title from outside MediaWiki, where case and punctuation are free."""
    return unicodedata.normalize("NFC", raw.replace("\0", " ").replace("\xa0", " ").strip())


def language_code(raw: str) -> str | None:
    """Wikipedia's code for a tag such as "EN", "zh_yue" or "zh-Hans"; None if it does not look like a tag."""
    code = raw.strip().lower().replace("_", "-")
    if code in LANGUAGES and code not in knowledge("wiki", "zh")["variants"]:
        return code
    match = _CODE.fullmatch(code)
    return match[1] if match else None


def is_wikipedia(url: str) -> bool:
    return bool(_WIKIPEDIA_URL.match(url))


@lru_cache(maxsize=4096)
def wikipedia_language(database: str) -> str | None:
    """The language of a Wikipedia's database, such as "zh_yuewiki"; None for any other wiki's."""
    code = database.removesuffix("wiki").replace("_", "-")
    return code if database.endswith("wiki") and code in LANGUAGES else None


def language_of_dump(file_name: str) -> str | None:
    """The language in a name such as "kowiki-20260101-page.sql.gz"."""
    return wikipedia_language(re.split(r"[-.]", file_name)[0])


@cache
def prefixes(wiki: Wiki) -> dict[str, Kind]:
    """What each prefix before a colon means on this wiki. Namespaces win over other sites, as in MediaWiki."""
    known = knowledge("wiki", wiki.lang)
    kinds: dict[str, Kind] = dict.fromkeys(known["interwiki"], "other")
    kinds |= dict.fromkeys(LANGUAGES, "language")
    kinds |= dict.fromkeys(known["namespaces"] + known["local_namespaces"], "other")
    numbered: dict[int, Kind] = {6: "file", 14: "category"}
    kinds |= {name.lower(): numbered.get(number, "other") for name, number in wiki.namespaces}
    kinds |= dict.fromkeys(known["file"] + known["local_file"], "file")
    kinds |= dict.fromkeys(known["category"] + known["local_category"], "category")
    return kinds


def _split_prefix(name: str, wiki: Wiki) -> tuple[Kind, str, str]:
    prefix, colon, rest = name.partition(":")
    if colon and prefix.strip(" ").lower() == wiki.lang:
        name = rest
        prefix, colon, rest = name.partition(":")
    prefix = prefix.strip(" ").lower()
    kind = prefixes(wiki).get(prefix) if colon else None
    if kind is None:
        return "article", "", name
    return kind, prefix if kind == "language" else "", rest


def _capitalised(title: str, wiki: Wiki) -> str:
    first = title[0].title()
    # "ß" and the ligatures have no capital of one letter, and Wikimedia leaves them alone.
    return first + title[1:] if wiki.capitalises and len(first) == 1 else title


def _decoded(match: re.Match[str]) -> str:
    return html.entities.html5.get(match[1] + ";", match[0]) if match[1] else html.unescape(match[0])
