"""The markup within a Markdown paragraph. markdown-it gives no offsets for it."""

import re
from bisect import bisect_right
from collections import defaultdict

from linker.documents.html import HIDDEN, INLINE, RAW, attribute
from linker.documents.prose import ENTITY, Prose, plain

_LONGEST_LABEL = 1000
_TOKEN = re.compile(
    r"(?=[\\&`<\[\]*_~${!])(?:"  # lets the scan skip ordinary text quickly
    rf"(?P<escape>\\[!-/:-@\[-`{{-~])|(?P<entity>{ENTITY})|(?P<ticks>`++)|(?P<open>!?\[)|(?P<close>\])"
    r"|(?P<emphasis>\*++|~~++|(?<!\w)_++|(?<!_)_++(?!\w))"
    r"|<(?P<url>[a-zA-Z][-+.\w]{1,31}:[^\s<>]*+)>"
    r"""|(?P<tag><(?P<slash>/?)(?P<name>[a-zA-Z][-\w]*+)(?P<attributes>(?:[^<>"']++|"[^"]*+"|'[^']*+'){0,64}+)>)"""
    r"|(?P<span><!--|<\?|<!\[CDATA\[|<![a-zA-Z]|\$\$|\{\{|\{%)"
    r"|(?P<other>\$(?=\S)[^$`\r\n]{1,200}+(?<=\S)\$(?!\d)|\\(?=[\r\n])))"
)
_SPAN_ENDS = {"<!--": "-->", "<?": "?>", "<![CDATA[": "]]>", "$$": "$$", "{{": "}}", "{%": "%}"}
_DESTINATION = re.compile(
    r"""\(\s*+(?:<(?P<bracketed>[^<>\r\n]*+)>|(?P<bare>(?:[^\s()\\]++|\\.|\((?:[^\s()]++|\([^\s()]*+\))*+\))*+))"""
    r"""(?:\s++(?:"(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'|\([^()]*+\)))?\s*+\)"""
)


def scan_inline(prose: Prose, start: int, end: int, references: dict[str, str]) -> None:
    _Scanner(prose, start, end, references).run()


class _Scanner:
    def __init__(self, prose: Prose, start: int, end: int, references: dict[str, str]) -> None:
        self.prose, self.start, self.end, self.references = prose, start, end, references
        self.brackets: list[re.Match[str]] = []
        self.masked: list[tuple[int, int]] = []
        self.absent: set[str] = set()  # closers that the rest of the paragraph lacks
        self.ticks: dict[int, list[int]] = defaultdict(list)

    def run(self) -> None:
        at = self.start
        while token := _TOKEN.search(self.prose.text, at, self.end):
            at = self.read(token)
        for span in self.masked:
            self.prose.mask(*span)

    def read(self, token: re.Match[str]) -> int:
        """Mask what starts with this token, and return where it ends."""
        start, end = token.span()
        match token.lastgroup:
            case "escape":
                self.prose.spell(start, end, token[0][1])
            case "entity":
                self.prose.spell_entity(token)
            case "emphasis":
                self.prose.mask_seam(start, end)
            case "tag" if token["name"].lower() in INLINE:
                self.prose.mask_seam(start, end)
            case "tag":
                return self.mask(start, self.element_end(token))
            case "ticks":
                return self.mask(start, self.code_end(token))
            case "span":
                return self.mask(start, self.after(_SPAN_ENDS.get(token[0], ">"), end))
            case "close" if self.brackets:
                return self.read_link(self.brackets.pop(), token)
            case "open":
                self.brackets.append(token)
                self.mask(start, end)
            case _:
                self.prose.linked.append(token["url"] or "")
                self.mask(start, end)
        return end

    def mask(self, start: int, end: int) -> int:
        while self.masked and self.masked[-1][0] >= start:  # so nested brackets are masked once
            self.masked.pop()
        self.masked.append((start, end))
        return end

    def after(self, closer: str, at: int) -> int:
        """The end of the next `closer`, or `at` if there is none."""
        if closer not in self.absent:
            if found := re.compile(re.escape(closer), re.IGNORECASE).search(self.prose.text, at, self.end):
                return found.end()
            self.absent.add(closer)
        return at

    def code_end(self, opening: re.Match[str]) -> int:
        if not self.ticks:
            for run in re.compile("`+").finditer(self.prose.text, self.start, self.end):
                self.ticks[len(run[0])].append(run.end())
        ends = self.ticks[len(opening[0])]
        following = bisect_right(ends, opening.end())
        return ends[following] if following < len(ends) else opening.end()

    def element_end(self, tag: re.Match[str]) -> int:
        name = tag["name"].lower()
        if tag["slash"] or not (name in HIDDEN or name in RAW):
            return tag.end()
        end = self.after(f"</{name}>", tag.end())
        if name == "a" and (url := attribute(tag["attributes"], "href")):
            self.prose.note_link(url, plain(self.prose.text[tag.end() : end]))
        return end

    def read_link(self, opening: re.Match[str], closing: re.Match[str]) -> int:
        """All that is in brackets is masked, since it may be a link, a footnote or a citation in some dialect."""
        text, end = self.prose.text, closing.end()
        label = text[opening.end() : closing.start()] if end - opening.end() <= _LONGEST_LABEL else ""
        if destination := _DESTINATION.match(text, end, self.end):
            url, end = destination["bracketed"] or destination["bare"], destination.end()
            url = re.sub(r"\\([()_])", r"\1", url or "")
        elif label.startswith("[") and label.endswith("]"):  # a [[wiki link]], as note-taking programs write it
            url, _, shown = label[1:-1].partition("|")
            label = shown or url
        else:
            second = re.compile(r"\[([^\[\]]*+)\]").match(text, end, self.end)
            url = self.references.get(" ".join(((second and second[1]) or label).split()).upper(), "")
            end = second.end() if second and url else end
            if url and text.startswith("(", end, self.end):  # parsers differ on how far such a link runs
                end = rest.end() if (rest := _DESTINATION.match(text, end, self.end)) else self.end
        if url and opening[0] == "[" and not self.brackets[-1:]:
            self.prose.note_link(url, plain(label))
            self.prose.mask_seam(*opening.span())
            self.prose.mask_seam(closing.start(), end)
        return self.mask(opening.start(), end)
