"""Removes the parts of wikitext that are no prose: comments, references, formulas, tables and unread variants."""

import re
from functools import cache

from linker.sources.wiki_templates import GAP, JOINT

_HIDDEN_TAGS = (
    "ref|references|gallery|imagemap|math|chem|ce|syntaxhighlight|source|score|timeline|graph|hiero|pre|table|"
    "mapframe|maplink|templatedata|inputbox|categorytree|indicator|includeonly|script|style|rp|rt"
)
_BLOCK_TAGS = "blockquote|center|dd|div|dl|dt|h[1-6]|hr|li|ol|p|poem|ul|caption|td|th|tr"
_INLINE_TAGS = (
    "a|abbr|b|bdi|bdo|big|cite|code|data|del|dfn|em|font|i|ins|kbd|mark|noinclude|onlyinclude|q|rb|ruby|s|samp|section|"
    "small|span|strike|strong|sub|sup|templatestyles|time|tt|u|var|wbr|nowiki"
)
_OPENING = re.compile(rf"<(?:!--|((?i:nowiki|{_HIDDEN_TAGS}))(?=[\s/>])[^<>]*+>)")
_TAG = re.compile(rf"</?(?i:(br)|({_BLOCK_TAGS})|{_INLINE_TAGS}|{_HIDDEN_TAGS})(?=[\s/>])[^<>]*+>")
_TABLE_EDGE = re.compile(rf"\n[ \t:{GAP}{JOINT}]*+(?:(\{{\|)|\|\}})")
_AS_ENTITIES = {ord(character): f"&#{ord(character)};" for character in "[]{}|<>'=*:!_-"}
_VARIANT_RULE = re.compile(r"-\{((?:[^}-]++|-(?!\{)|\}(?!-))*+)\}-")
_VARIANT_FLAGS = re.compile(r"([A-Z;\s-]*+|[a-z;\s-]*+)\|")
_VARIANT_BRANCH = re.compile(r"(?:^|;)\s*+(?:[^;:=]*+=>)?\s*+(zh(?:-[a-z]{2,4})?)\s*+:", re.I)


def without_hidden(text: str) -> str:
    """Drops comments and hidden elements, and disarms the markup within nowiki."""
    output = []
    position = 0
    last_comment_end = text.rfind("-->")
    while opening := _OPENING.search(text, position):
        start, after = opening.span()
        output.append(text[position:start])
        if not opening[1]:
            position = _comment_end(text, start, closed=after <= last_comment_end)
            continue
        name = opening[1].lower()
        # An element that meets its own kind before its end was left open, and loses only its tag.
        closing = None if opening[0].endswith("/>") else _next_tag(name).search(text, after)
        content, position = (text[after : closing.start()], closing.end()) if closing and closing[1] else ("", after)
        output.append(f"{JOINT}{content.translate(_AS_ENTITIES)}{JOINT}" if name == "nowiki" else GAP)
    return "".join(output) + text[position:]


def without_tables(text: str) -> str:
    """Drops each table that has both edges. `text` starts with a line feed."""
    if "{|" not in text:
        return text
    output: list[str] = []
    opened: list[int] = []
    position = 0
    for edge in _TABLE_EDGE.finditer(text):
        output.append(text[position : edge.start()])
        position = edge.end()
        if edge[1]:
            opened.append(len(output))
            output.append("\n|")  # Should it never close, this line goes as a row does.
        elif opened:
            output[opened.pop() :] = ["\n\n"]
    return "".join(output) + text[position:]


def without_tags(text: str) -> str:
    return _TAG.sub(lambda tag: " " if tag[1] else "\n\n" if tag[2] else JOINT, text)


def in_one_variant(text: str, variants: list[str]) -> str:
    """Reads Chinese conversion rules such as -{zh-cn:A;zh-tw:B}-, and those nested once within them."""
    for _ in range(2):
        text = _VARIANT_RULE.sub(lambda rule: _variant(rule[1], variants), text)
    return text


def _variant(rule: str, variants: list[str]) -> str:
    if flags := _VARIANT_FLAGS.match(rule):
        rule = rule[flags.end() :]
        names = {flag.strip() for flag in flags[1].split(";")}
        if names & {"H", "T", "-"} and "A" not in names:
            return ""
        if "R" in names:
            return rule
    _, *parts = _VARIANT_BRANCH.split(rule)
    branches = {name.lower(): text.strip().rstrip(";") for name, text in zip(parts[::2], parts[1::2], strict=True)}
    return next((branches[name] for name in variants if name in branches), rule)


def _comment_end(text: str, start: int, closed: bool) -> int:
    if not closed:
        end = text.find("\n", start)
        return end if end >= 0 else len(text)
    end = text.index("-->", start + 4) + 3
    # A comment on a line of its own takes the line with it, and does not part a paragraph.
    return end + 1 if text[start - 1 : start] == text[end : end + 1] == "\n" else end


@cache
def _next_tag(name: str) -> re.Pattern[str]:
    return re.compile(rf"<(?:(/)(?i:{name})\s*+>|(?i:{name})[\s/>])")
