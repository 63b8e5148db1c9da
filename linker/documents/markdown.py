"""Markdown's blocks, which markdown-it finds: CommonMark with tables and front matter."""

import re
from functools import cache
from itertools import count, pairwise
from typing import TYPE_CHECKING, Any

from linker.documents.html import scan_html
from linker.documents.markdown_inline import scan_inline
from linker.documents.prose import LINE_BREAK, Prose, plain
from linker.documents.sections import Heading, mask_closing_sections
from linker.errors import LimitError
from linker.sources.titles import language_code

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_NESTING = 40
MAX_TOKENS = 500_000

_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*\n(?=\s*+(?:#|[\w-]++\s*+[:=]))(.*?)\n(?:\1|\.\.\.)[ \t]*+$", re.S | re.M
)
_MAX_LOOKAHEAD = 200_000  # lines, beyond a few for each line of the document
_QUOTE_MARKERS = re.compile(r"^[-+*>.)\d \t]*+", re.MULTILINE)
_CELL_BORDER = re.compile(r"(?<!\\)\|")
# Paragraphs that are something else in common dialects: footnotes, admonitions' first lines and MDX imports.
_NOT_PROSE = re.compile(r"""\[\^[^\]\s]++\]:|(?:!!!|:::)[^\n]*+\Z|import [^\n]{1,200} from ["']""")


class _Tokens(list["Token"]):
    """Stops the parser before it fills the memory, or skips what lies too deep."""

    def append(self, token: "Token") -> None:
        if token.level >= MAX_NESTING:
            raise LimitError(f"nested too deeply; the limit is {MAX_NESTING // 2} lists or {MAX_NESTING} quotes")
        if len(self) >= MAX_TOKENS:
            raise LimitError(f"more than {MAX_TOKENS // 3:,} paragraphs and table cells; split the document")
        super().append(token)


@cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to load, and only Markdown needs it

    markdown = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING + 2}).enable(["table", "strikethrough"])
    markdown.parse("> *rules* are compiled on first use, which threads must not race for")
    return markdown


def read_markdown(prose: Prose) -> None:
    starts = [0, *(line.end() for line in re.finditer(LINE_BREAK, prose.text)), len(prose.text)]
    source = _without_front_matter(prose, prose.text.replace("\r\n", "\n").replace("\r", "\n"))
    _refuse_tangled_quotes(source)
    tokens = _Tokens()
    environment: dict[str, Any] = {}
    parser().block.parse(source, parser(), environment, tokens)
    references = {label: reference["href"] for label, reference in environment.get("references", {}).items()}
    headings = []
    shown_to = 0
    for number, token in enumerate(tokens):
        if not token.map or token.type not in ("paragraph_open", "tr_open", "heading_open", "html_block"):
            continue
        lines = starts[token.map[0] : token.map[1] + 1]
        start, end = lines[0], lines[-1]
        content = tokens[number + 1].content if number + 1 < len(tokens) else ""
        if token.type == "html_block":  # a Markdown link would not work in one
            headings += scan_html(prose, start, end)
        elif token.type == "heading_open":
            scan_inline(prose, start, end, references)
            headings.append(Heading(start, int(token.tag[1]), _heading_text(content)))
        elif token.type == "tr_open" or not _NOT_PROSE.match(content):
            prose.mask_block(shown_to, start)
            if token.type == "tr_open":
                columns = next(n for n in count() if tokens[number + 1 + 3 * n].type == "tr_close")
                _read_row(prose, start, end, columns, references)
            else:
                _read_paragraph(prose, lines, content, references)
            shown_to = end
    prose.mask_block(shown_to, len(prose.text))
    prose.title = prose.title or next((heading.title for heading in headings if heading.level == 1), None)
    mask_closing_sections(prose, headings)


def _without_front_matter(prose: Prose, source: str) -> str:
    matter = _FRONT_MATTER.match(source)
    if not matter:
        return source
    fields = {key.lower(): value.strip() for key, value in re.findall(r"^(\w++) *+[:=](.*)", matter[2], re.MULTILINE)}
    values = {key: re.sub(r"""^(["'])(.*)\1$|^[>|][-+]?$""", r"\2", value) for key, value in fields.items()}
    prose.title = values.get("title")
    prose.language = language_code(values.get("lang", ""))
    return "\n" * matter[0].count("\n") + source[matter.end() :]


def _refuse_tangled_quotes(source: str) -> None:
    """Wherever a quote stops, markdown-it reads on to the next blank line, which takes quadratic time."""
    allowance = _MAX_LOOKAHEAD + 4 * source.count("\n")
    for block in re.split(r"\n[ \t]*+\n", source):
        depths = [markers.count(">") for markers in _QUOTE_MARKERS.findall(block)] if ">" in block else []
        allowance -= len(depths) * sum(depth > following for depth, following in pairwise(depths))
        if allowance < 0:
            raise LimitError("hundreds of quotes start and stop with no blank line between them; add some")


def _heading_text(content: str) -> str:
    return plain(re.sub(r"\[([^\[\]]*+)\]\([^()]*+\)|\{#[^{}]*+\}", r"\1", content))


def _read_row(prose: Prose, start: int, end: int, columns: int, references: dict[str, str]) -> None:
    """Cells beyond the header's are not shown."""
    borders = [border.start() for border in _CELL_BORDER.finditer(prose.text, start, end)]
    if borders and not prose.text[start : borders[0]].strip(" \t>"):
        prose.mask(start, borders[0] + 1)
        start = borders.pop(0) + 1
    for border in [*borders, end][:columns]:
        scan_inline(prose, start, border, references)
        start = min(border + 1, end)
        prose.mask_block(border, start)
    prose.mask_block(start, end)


def _read_paragraph(prose: Prose, starts: list[int], content: str, references: dict[str, str]) -> None:
    """Each line of `content` is a line of the text without its list and quote markers."""
    previous, previous_end = "", 0
    for start, end, words in zip(starts, starts[1:], content.split("\n"), strict=False):
        line = prose.text[start:end].rstrip("\r\n")
        first = start + len(line.rstrip()) - len(words.strip())
        if prose.text[start:first].strip():
            prose.mask(start, first)
        elif previous and not previous.endswith(("  ", "\\")):
            prose.soften(previous_end, first)
        previous, previous_end = line, start + len(line)
    scan_inline(prose, starts[0], starts[-1], references)
