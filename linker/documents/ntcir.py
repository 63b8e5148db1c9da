"""Topics of the NTCIR CrossLink tasks. No XML parser reads them, so no entity is ever expanded."""

import re

from linker.documents.prose import ENTITY, LINE_BREAK, Prose, plain
from linker.documents.sections import Heading, mask_closing_sections
from linker.errors import InputError

_BODY = re.compile(r"<bdy\b[^<>]*+>")
_TOKEN = re.compile(rf"<!--.*?(?:-->|\Z)|<(?P<close>/?)(?P<name>[^\s<>/]++)[^<>]*+>|{ENTITY}", re.DOTALL)
_LINE_BREAKS = re.compile(r"[\r\n]\s*")
_ONE_BREAK = re.compile(rf"{LINE_BREAK}[ \t]*")
# What the conversion left of wikitext: the names and options of files, and brackets.
_LEFTOVER = re.compile(
    r"(?<![^\r\n])(?:File|Image|文件|ファイル|画像|파일|그림):[^|<\n]{1,250}\|(?:(?:thumb|left|right|center|upright|\d+px)\|)*"
    r"|\]\]|\[\[|\}\}|\{\{",
)
_SECTIONS = {"sec": 2, "ss1": 3, "ss2": 4, "ss3": 5, "ss4": 6, "ss5": 7}
_BLOCKS = {*_SECTIONS, "bdy", "p", "list", "entry", "table", "row", "col", "header", "image", "caption", "indent", "br"}
_HIDDEN = {"st", "ref", "reflist", "weblink", "math", "code", "pre", "template"}


def read_ntcir(prose: Prose) -> None:
    body = _BODY.search(prose.text)
    if not body:
        raise InputError("not an NTCIR topic, as it has no <bdy> element")
    _read_header(prose, prose.text[: body.start()])
    for gap in _LINE_BREAKS.finditer(prose.text, body.end()):
        if _ONE_BREAK.fullmatch(gap[0]):
            prose.soften(*gap.span())
    headings = _read_body(prose, body.end())
    for leftover in _LEFTOVER.finditer(prose.text, body.end()):
        prose.mask(*leftover.span())
    prose.mask_block(0, body.end())
    mask_closing_sections(prose, headings, related=False)


def _read_header(prose: Prose, header: str) -> None:
    def values(name: str) -> list[str]:
        return [plain(value) for value in re.findall(rf"<{name}>([^<]*+)</{name}>", header)]

    prose.title = next(iter(values("title")), None)
    prose.id = next(iter(values("id")), None)  # the revision's and the contributor's come later
    prose.categories = [category.lstrip(":") for category in values("category")]


def _read_body(prose: Prose, start: int) -> list[Heading]:
    headings = []
    level = 2
    hidden: re.Match[str] | None = None
    for token in _TOKEN.finditer(prose.text, start):
        name = token["name"]
        if hidden:
            if token["close"] and name == hidden["name"]:
                prose.mask(hidden.start(), token.end())
                if name == "st":
                    headings.append(Heading(hidden.start(), level, plain(prose.text[hidden.end() : token.start()])))
                hidden = None
        elif token[0][0] == "&":
            prose.spell_entity(token)
        elif name in _BLOCKS:
            prose.mask_block(*token.span())
            level = _SECTIONS.get(name, level)
        elif name in _HIDDEN and not token["close"] and not token[0].endswith("/>"):
            hidden = token
        else:
            prose.mask_seam(*token.span())
    if hidden:
        raise InputError(f"the <{hidden['name']}> element at offset {hidden.start()} is never closed")
    return headings
