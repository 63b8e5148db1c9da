"""Replaces templates with the prose that they carry, which for most is none."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from linker.languages import knowledge
from linker.sources.titles import LANGUAGES, Wiki, normalise_title, parse_target

GAP = "\x02"  # Stands where something was dropped, so that the brackets and commas around it can be tidied.
JOINT = "\x03"  # Stands where markup was, and keeps the letters after it out of a link.
MAX_DEPTH = 40  # Deeper templates are dropped, so that no text is copied more often than this.

_OPENING = re.compile(r"\{\{")
_PARAMETER = re.compile(r"\{\{\{(?<!\{{4})[^{}]*+\}\}\}")
_ARGUMENT = re.compile(r"\|((?:[^|\[-]++|\[\[[^\[\]]*+\]\]|-\{[^{}]*+\}-|[\[-])*+)")
_NAMED = re.compile(r"\s*+([\w -]{1,40}+)\s*+=")
_PLACEHOLDER = re.compile(r"\$(\d|[a-z]+|\*)")
_CODED_NAME = re.compile(r"([a-z]+-)([a-z]{2,3}(?:-(?!short)[a-z]+)?)(-short)?")
_NUMBER = re.compile(r"[-−+]?[\d.,]+")


@dataclass(frozen=True)
class _Known:
    prose: dict[str, str]
    interlanguage: dict[str, dict[str, Any]]
    disambiguation: frozenset[str]


@cache
def _known(lang: str) -> _Known:
    known = knowledge("wiki", lang)
    return _Known(
        known["templates"] | known["local_templates"],
        known["interlanguage"],
        frozenset(known["disambiguation"] + known["local_disambiguation"]),
    )


class Expander:
    """Expands one page, and keeps what its templates tell besides prose."""

    def __init__(self, wiki: Wiki) -> None:
        self.wiki, self._known = wiki, _known(wiki.lang)
        self.disambiguation = False
        self.equivalents: list[tuple[str, str, str]] = []  # local title, language, title there

    def expand(self, text: str) -> str:
        """One pass, innermost first. Braces that never close stay as text, and so does all that follows them."""
        output: list[str] = []
        opened: list[int] = []
        for part in _OPENING.split(_PARAMETER.sub(GAP, text)):
            if output:
                opened.append(len(output))
                output.append("{{")
            first, *after_closings = part.split("}}")
            output.append(first)
            for after in after_closings:
                if opened:
                    start = opened.pop()
                    body = "".join(output[start + 1 :])
                    output[start:] = [self._template(body) if len(opened) < MAX_DEPTH else GAP]
                output.append(after)
        return "".join(output)

    def _template(self, body: str) -> str:
        known = self._known
        name = body.partition("|")[0].strip().lower().replace("_", " ").removeprefix("template:")
        code = ""
        if name.startswith("formatnum:"):
            name, body = "formatnum", body.replace(":", "|", 1)
        elif "-" in name and name not in known.prose and (match := _CODED_NAME.fullmatch(name)):
            name, code = f"{match[1]}*{match[3] or ''}", match[2]
        if name in known.prose:
            arguments = _arguments(body)
            return _PLACEHOLDER.sub(lambda match: _value(match[1], arguments), known.prose[name]) + JOINT
        if name in known.interlanguage:
            return self._interlanguage(known.interlanguage[name], _arguments(body) | {"code": code})
        self.disambiguation |= name in known.disambiguation
        return GAP

    def _interlanguage(self, places: dict[str, Any], arguments: dict[str, str]) -> str:
        """A link to a page that this wiki may lack yet, which names the page in other languages."""
        if arguments.get("1") in LANGUAGES and arguments.get("2") not in LANGUAGES and places.get("lang") == ["2"]:
            arguments |= {"1": arguments.get("2", ""), "2": arguments["1"]}  # Until 2016 the language came first.
        title, lang, foreign, label = (
            next(filter(None, map(arguments.get, places.get(part, ()))), "").replace(JOINT, "")
            for part in ("title", "lang", "foreign", "label")
        )
        local = parse_target(title, self.wiki)
        if local.kind != "article":
            return label or title or foreign
        pairs = [(lang or places.get("default_lang", ""), foreign)]
        if "more" in places:
            numbers = range(places["more"], len(arguments), 2)
            pairs += [(arguments.get(str(n), ""), arguments.get(str(n + 1)) or title) for n in numbers]
        for code, name in pairs:
            target = parse_target(f"{code}:{name}", self.wiki)
            if target.kind == "language" and (there := normalise_title(target.title, target.lang)):
                self.equivalents.append((local.title, target.lang, there))
        return f"[[{title}|{label}]]{JOINT}" if label else f"[[{title}]]{JOINT}"


def _arguments(body: str) -> dict[str, str]:
    arguments = {}
    position = 0
    for argument in _ARGUMENT.findall(body):
        if named := _NAMED.match(argument):
            arguments[named[1].strip()] = argument[named.end() :].strip()
        else:
            position += 1
            arguments[str(position)] = argument.strip()
    return arguments


def _value(placeholder: str, arguments: dict[str, str]) -> str:
    if placeholder not in ("*", "last", "measure"):
        return arguments.get(placeholder) or GAP
    values = [value for name, value in arguments.items() if name.isdigit()]
    if placeholder == "measure":
        # A range is 2|to|5|km|mi, and a single value is 5|km|mi|0, whose last number is a precision.
        is_range = len(values) > 3 and _NUMBER.fullmatch(values[2])
        return " ".join(values[: 4 if is_range else 2])
    return "".join(values if placeholder == "*" else values[-1:])
