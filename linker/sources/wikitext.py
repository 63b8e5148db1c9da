"""Wikitext to prose with exact link spans.

Each step is one pass that never looks at a character twice, so time stays linear whatever the page holds.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from linker.languages import knowledge
from linker.sources.prose import marked, with_spans
from linker.sources.rows import Span
from linker.sources.titles import Wiki, decode_entities, normalise_title, parse_target, prefixes
from linker.sources.wiki_blocks import in_one_variant, without_hidden, without_tables, without_tags
from linker.sources.wiki_templates import GAP, JOINT, Expander

_LABEL = r"(?:[^\[\]]++|\[[^\[\]\n]*+\](?!\](?!\]))|\[(?!\[)|\](?!\]))*+"
_EXTERNAL_LINK = re.compile(r"\[(?:(?:https?|ftp):)?//[^\s\[\]]*+ *+((?:[^\[\]\n]++|\[\[[^\[\]\n]*+\]\])*+)\]")
_POSSESSIVE = re.compile(r"''(?<!''')([^'\n]++)'''(?=s\b)")
_SWITCH = re.compile(r"__(?:[A-Z]{3,20}|[^\x00-\x7f]{2,10})__")
_OPEN_TEMPLATE = re.compile(r"\{\{(?:[^\n]{0,60}(?=\n *\|)|(?:[^|\[\n]{0,40}+\|)*+)")
_BRACKETED_GAP = re.compile(rf"([(（])([^()（）\n{GAP}]*+{GAP}[^()（）\n]*+)([)）])")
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
    for mark in "\0\x01\x02\x03" + GAP + JOINT:
        wikitext = wikitext.replace(mark, "")
    expander = Expander(wiki)
    text = without_tables(expander.expand(without_hidden("\n" + wikitext)))
    if "-{" in text and (variants := knowledge("wiki", wiki.lang)["variants"]):
        text = in_one_variant(text, variants)
    text = _without_quotes(_EXTERNAL_LINK.sub(rf"{JOINT}\1{JOINT}", without_tags(text)))
    article = Article(
        disambiguation=expander.disambiguation or "__DISAMBIG__" in text, equivalents=[*expander.equivalents]
    )
    text = _OPEN_TEMPLATE.sub(GAP, _SWITCH.sub(JOINT, text))
    targets: list[str] = []
    text = _tidied(_with_marked_links(text, wiki, article, targets))
    article.text, article.links = with_spans(map(decode_entities, _paragraphs(text)), targets)
    article.categories = list(dict.fromkeys(article.categories))
    return article


def _without_quotes(text: str) -> str:
    if "'''s" in text:
        text = _POSSESSIVE.sub(rf"\1{JOINT}'", text)
    return text.replace("'''''", JOINT).replace("''''", "'" + JOINT).replace("'''", JOINT).replace("''", JOINT)


@cache
def _link_patterns(wiki: Wiki) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """A link with no other inside it; and a file whose caption held links, or that was left open."""
    letters = knowledge("wiki", wiki.lang)["trail"]
    trail = f"[{letters}]*+" if letters else ""
    files = "|".join(re.escape(name) for name, kind in prefixes(wiki).items() if kind == "file")
    return (
        re.compile(rf"\[\[(?<!\[\[\[)([^\[\]|\n]*+)(?:\|({_LABEL}))?\]\]({trail})"),
        re.compile(rf"\[\[ *+(?i:{files}) *+:(?:{_LABEL}\]\]|[^\n]*+)"),
    )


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

    link, file = _link_patterns(wiki)
    return file.sub(GAP, link.sub(shown, text.replace("&nbsp;", " ")))


def _tidied(text: str) -> str:
    """Clears what broken markup leaves, and the punctuation around what was dropped."""
    text = text.replace("[[", "").replace("]]", "").replace(JOINT, "")
    text = _BRACKETED_GAP.sub(_bracket, text)
    return _SPACED_GAP.sub(lambda gap: gap[1] or " ", text).replace(GAP, "")


def _bracket(match: re.Match[str]) -> str:
    content = match[2].strip(_FILLER)
    return match[1] + content + match[3] if content else GAP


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
