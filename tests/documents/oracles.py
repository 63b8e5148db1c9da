"""Checks of marked-up output by independent parsers. The property tests and the fuzzer share them."""

import html
import re
from collections import Counter

import lxml.html
import mwparserfromhell
from markdown_it import MarkdownIt

from linker.documents import add_links, parse
from linker.links import GLUE, MASK, Link, LinkedDocument, Target

COMMON = [
    "Paris",
    "New York",
    "東京",
    "서울",
    "é",
    "😀",
    " ",
    " ",
    "\n",
    "\r\n",
    "\n\n",
    ".",
    "!",
    "(",
    ")",
    "&amp;",
    "=",
]
PIECES = {
    "text": [*COMMON, "<script>", "]]", "|", '"', "&", "[", "http://x.org", "\nNotes\n"],
    "markdown": [
        *COMMON,
        *["*", "**", "_", "~~", "`", "[", "]", "\\", "|", "<", ">", "\n> ", "\n- ", "\n# ", "\n```\n", "\n    ", "\t"],
        *["[a](b)", "![a](b)", "<b>", "</b>", "<!--", "-->", "\n[a]: b\n", "[a]", "\n|a|b|\n|-|-|\n", "\n---\n"],
    ],
    "html": [
        *COMMON,
        *["<p>", "</p>", "<b>", "</b>", "<a href='x'>", "</a>", "<script>", "</script>", "<!--", "-->", "<", ">", '"'],
        *["<img alt=", "<textarea>", "</textarea>", "<h2>a</h2>", "&", "&copy", "<code>", "</code>", "<br/>"],
    ],
    "wikitext": [
        *COMMON,
        *["[[a]]", "[[a|b c]]", "{{a|b c}}", "[", "]", "]]", "{", "}}", "|", "''a''", "<ref>a b</ref>", "<!-- a -->"],
        *["\n* ", "\n== a ==\n", "\n{|\n|a=b|c||d\n|}\n", "[http://x.org a b]", "<nowiki>a [[</nowiki>", "\n "],
    ],
}
_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_URL = "https://added.example/"


def stretches(document):
    """The pieces of prose in which an anchor may lie."""
    pieces = (" ".join(piece.split()) for piece in re.split(f"[{MASK}\n]", document.prose.replace(GLUE, "")))
    return [piece for piece in pieces if re.search(r"\w", piece)]


def link_words(document, source="en", target="en", every=1):
    """The document with a link on its words and pairs of words, each to a target of its own."""
    word = rf"[^\W_](?:\w|{GLUE})*(?<!_)"
    matches = list(re.finditer(rf"(?<!\w)New[ {GLUE}]+York(?!\w)|(?<!\w){word}(?!\w)", document.prose))[::every]
    links = [
        Link(
            document.text[slice(*m.span())],
            *m.span(),
            0.9,
            f"Added{n}",
            Target(target, f"Added{n}", None, f"{_URL}{n}"),
        )
        for n, m in enumerate(matches)
    ]
    return LinkedDocument(document, source, target, links)


def check(text, format, target="en", every=1):
    """Add links. Removing them must give the input back, and a parser must see them and no other change."""
    document = parse(text, format)
    assert document.text == text
    assert len(document.prose) == len(text)
    linked = link_words(document, target=target, every=every)
    for name in _CHECKS if format == "text" else [format]:
        output = add_links(linked, name)
        pattern, check_meaning = _CHECKS[name]
        removed, count = re.subn(pattern, lambda link: link[link.lastindex], output, flags=re.DOTALL)
        if (format, name) == ("text", "html"):
            assert "<" not in removed
            removed = html.unescape(removed)
        assert removed == text
        if format != "text":
            check_meaning(text, output, count)
    return count


def _check_markdown(text, output, count):
    rendered, found = re.subn(rf'<a href="{_URL}\d+">(.*?)</a>', r"\1", _MARKDOWN.render(output), flags=re.DOTALL)
    assert found == count
    assert rendered == _MARKDOWN.render(text)


def _check_html(text, output, count):
    before, after = (lxml.html.document_fromstring(f"<body><p>.{page}") for page in (text, output))
    added = after.xpath(f"//a[starts-with(@href, '{_URL}')]")
    assert len(added) == count
    # lxml nests one <a> in another, where a browser ends the first.
    around = "ancestor::a[not(.//a[@href='x'])] | ancestor::script | ancestor::textarea"
    assert not any(link.xpath(around) for link in added)
    assert before.text_content().split() == after.text_content().split()


def _check_wikitext(text, output, count):
    def nodes(source):
        code = mwparserfromhell.parse(source, skip_style_tags=True)
        found = code.filter_wikilinks() + code.filter_templates() + code.filter_headings()
        return Counter(str(node) for node in found if not re.search(r"^..:?(ill\||ja:)?Added", str(node))), len(found)

    (before, total_before), (after, total_after) = nodes(text), nodes(output)
    assert before == after
    assert total_after == total_before + count


_CHECKS = {
    "markdown": (rf"\[([^\[\]]*)\]\({_URL}\d+\)", _check_markdown),
    "html": (rf'<a href="{_URL}\d+" title="Added\d+">(.*?)</a>', _check_html),
    "wikitext": (
        r"\[\[Added\d+\|(.*?)\]\](?:<nowiki/>)?|\{\{ill\|Added\d+\|ja\|Added\d+\|lt=(.*?)\}\}",
        _check_wikitext,
    ),
}
