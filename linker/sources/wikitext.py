"""Wikitext to prose with exact link spans.

Each step is one pass that never looks at a character twice, so time stays linear whatever the page holds.
Patterns start with a literal character, which `re` seeks several times as fast as one of a set.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import count

from linker.languages import knowledge
from linker.sources.prose import MARK, marked, with_spans
from linker.sources.rows import Span
from linker.sources.titles import (
    SIMPLE_TARGET,
    Wiki,
    decode_entities,
    normalise_title,
    parse_target,
    prefixes,
    simple_titles,
)
from linker.sources.wiki_blocks import in_one_variant, without_hidden, without_tables, without_tags
from linker.sources.wiki_templates import GAP, JOINT, Expander

_SIMPLE_LABEL = rf"(?!\s)[^\[\]&\n{GAP}{JOINT}]++(?<!\s)"
_EXTERNAL_LINK = re.compile(r"\[(?:(?:https?|ftp):)?//[^\s\[\]]*+ *+((?:[^\[\]\n]++|\[\[[^\[\]\n]*+\]\])*+)\]")
_POSSESSIVE = re.compile(r"''(?<!''')([^'\n]++)'''(?=s\b)")
_EMPHASIS = re.compile("''(?:'''|')?")
_SWITCH = re.compile(r"__(?:[A-Z]{3,20}|[^\x00-\x7f]{2,10})__")
_OPEN_TEMPLATE = re.compile(r"\{\{(?:[^\n]{0,60}(?=\n *\|)|(?:[^|\[\n]{0,40}+\|)*+)")
_BRACKETED_GAPS = [re.compile(rf"[{opening}]([^()（）\n{GAP}]*+{GAP}[^()（）\n]*+)[)）]") for opening in "(（"]
_SPACED_GAP = re.compile(rf" {GAP}[ {GAP}]*+([,.;:](?!\w))?")
_FILLER = f" ,;:，；：、/{GAP}"


@dataclass
class Article:
    text: str = ""
    links: list[Span] = field(default_factory=list)
    categories: list[str] = field(default_factory=list)
    disambiguation: bool = False
    # Local title, language, title there. The local title is None for the page itself.
    equivalents: list[tuple[str | None, str, str]] = field(default_factory=list)


def parse(wikitext: str, wiki: Wiki) -> Article:
    """`wikitext` comes from XML, and so holds none of the control characters that serve as marks here."""
    expander = Expander(wiki)
    text = without_tables(expander.expand(without_hidden("\n" + wikitext)))
    if variants := knowledge("wiki", wiki.lang)["variants"]:
        text = in_one_variant(text, variants)
    text = _EXTERNAL_LINK.sub(rf"{JOINT}\1{JOINT}", without_tags(text))
    text = _EMPHASIS.sub(JOINT, _POSSESSIVE.sub(rf"\1{JOINT}'", text))
    article = Article(
        disambiguation=expander.disambiguation or "__DISAMBIG__" in text, equivalents=[*expander.equivalents]
    )
    text = _OPEN_TEMPLATE.sub(GAP, _SWITCH.sub(JOINT, text))
    targets: list[str] = []
    text = _tidied(_with_marked_links(text, wiki, article, targets))
    article.text, article.links = with_spans(map(decode_entities, _paragraphs(text)), targets)
    article.categories = list(dict.fromkeys(article.categories))
    return article


@cache
def _link_patterns(wiki: Wiki) -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    """A simple link; any link with no other inside it; and a file whose caption held links, or that was left open."""
    letters = knowledge("wiki", wiki.lang)["trail"]
    trail = f"[{letters}]*+" if letters else ""
    files = "|".join(re.escape(name) for name, kind in prefixes(wiki).items() if kind == "file")
    link = r"\[\[(?<!\[\[\[)({})(?:\|({}))?\]\]({})"
    return (
        re.compile(link.format(SIMPLE_TARGET.pattern, _SIMPLE_LABEL, trail)),
        re.compile(link.format(rf"[^\[\]|\n{MARK}]*+", _label(MARK), trail)),
        re.compile(rf"\[\[ *+(?i:{files}) *+:(?:{_label()}\]\]|[^\n]*+)"),
    )


def _label(without: str = "") -> str:
    return rf"(?:[^\[\]{without}]++|\[[^\[\]\n{without}]*+\](?!\](?!\]))|\[(?!\[)|\](?!\]))*+"


def _with_marked_links(text: str, wiki: Wiki, article: Article, targets: list[str]) -> str:
    def shown(link: re.Match[str]) -> str:
        raw, label, trail = link.groups()
        name = raw.replace(JOINT, "").strip()
        kind, title, lang = parse_target(name, wiki)
        if kind in ("category", "file", "language") and name[0] != ":":
            if kind == "category":
                article.categories.append(title)
            elif kind == "language" and (there := normalise_title(title, lang)):
                article.equivalents.append((None, lang, there))
            return GAP + trail
        words = (label or raw.removeprefix(":")) + trail
        if kind != "article" or label == "":
            return words
        words = words.replace(JOINT, "").replace(GAP, "").replace("\n", " ")
        # An entity may hide a space at the edge, or be all that there is.
        if "&" in words and (plain := decode_entities(words.strip())) != (plain.strip() or None):
            return words
        targets.append(title)
        # A label's brackets are hidden from the steps that clear away stray ones.
        return marked(words.replace("[", "&#91;").replace("]", "&#93;"), len(targets) - 1)

    simple, link, file = _link_patterns(wiki)
    # Nine links in ten are simple, and are marked with no call for each.
    parts = simple.split(text.replace("&nbsp;", " "))
    targets += simple_titles(parts[1::4], wiki)
    columns = zip(count(), parts[::4], parts[1::4], parts[2::4], parts[3::4])
    pieces = [f"{before}{MARK}{n}{MARK}{label or raw}{trail}{MARK}" for n, before, raw, label, trail in columns]
    return file.sub(GAP, link.sub(shown, "".join(pieces) + parts[-1]))


def _tidied(text: str) -> str:
    """Clears what broken markup leaves, and the punctuation around what was dropped."""
    text = text.replace("[[", "").replace("]]", "").replace(JOINT, "")
    for bracketed in _BRACKETED_GAPS:
        text = bracketed.sub(_bracket, text)
    return _SPACED_GAP.sub(lambda gap: gap[1] or " ", text).replace(GAP, "")


def _bracket(match: re.Match[str]) -> str:
    content = match[1].strip(_FILLER)
    return match[0][0] + content + match[0][-1] if content else GAP


def _paragraphs(text: str) -> Iterator[str]:
    """Joins the lines of a paragraph. A heading or a list's item is a paragraph by itself."""
    lines: list[str] = []
    started = False
    for line in map(str.strip, text.split("\n")):
        if line and line[0] not in "=*#:;|!" and not line.startswith("----"):
            lines.append(line)
            started = True
            continue
        if lines:
            yield " ".join(lines)
            lines = []
        if not line or line[0] in "|!":  # The rows of a table or an infobox whose edge is missing.
            continue
        # Above the first paragraph, an indented line is a hatnote.
        if started or line[0] not in ":=":
            yield line.strip("=") if line[0] == "=" else line.lstrip("-" if line[0] == "-" else "*#:;")
            started = True
    yield " ".join(lines)
