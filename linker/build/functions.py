"""What the build's SQL needs to know of languages, as functions of whole columns."""

from collections.abc import Callable

import duckdb
import pyarrow as pa
import pyarrow.compute as pc

from linker.languages import knowledge, tables
from linker.text.dates import date_pattern
from linker.text.folding import fold_terms, simplifies, unify_script


def define_functions(database: duckdb.DuckDBPyConnection) -> None:
    def define(name: str, function: Callable[..., pa.Array], arguments: list[str], result: str) -> None:
        database.create_function(name, function, arguments, result, type="arrow")  # type: ignore[call-overload]

    define("fold", _fold, ["VARCHAR", "VARCHAR"], "VARCHAR")
    define("unify_script", unify_scripts, ["VARCHAR", "VARCHAR"], "VARCHAR")
    define("anchor_terms", _anchor_terms, ["VARCHAR", "INTEGER[]", "INTEGER[]", "VARCHAR"], "VARCHAR[]")
    database.execute(_test("is_date", lambda lang: f"^(?:{date_pattern(lang)})$"))
    database.execute(_test("is_disambiguation_title", lambda lang: _any(lang, "disambiguation_qualifiers", r"\({}\)$")))
    database.execute(_test("is_disambiguation_lead", lambda lang: _any(lang, "disambiguation_leads", "{} ?$")))


def unify_scripts(texts: pa.Array, langs: pa.Array) -> pa.Array:
    if not any(map(simplifies, pc.unique(langs).to_pylist())):
        return texts  # spares whole pages the way through Python
    return _by_language(lambda own, lang: [unify_script(text, lang) for text in own], texts, langs)


def _fold(texts: pa.Array, langs: pa.Array) -> pa.Array:
    return _by_language(fold_terms, texts, langs)


def _by_language(change: Callable[[list[str], str], list[str]], texts: pa.Array, langs: pa.Array) -> pa.Array:
    """Change each language's texts with one call, and keep their order."""
    order = pc.sort_indices(langs)
    changed: list[str] = []
    for run in pc.value_counts(langs.take(order)).to_pylist():
        changed += change(texts.take(order.slice(len(changed), run["counts"])).to_pylist(), run["values"])
    return pa.array(changed, pa.string()).take(pc.sort_indices(order))


def _anchor_terms(texts: pa.Array, starts: pa.Array, ends: pa.Array, langs: pa.Array) -> pa.Array:
    anchors = [
        text[start:end]
        for text, firsts, lasts in zip(map(str, texts), starts.to_pylist(), ends.to_pylist(), strict=True)
        for start, end in zip(firsts, lasts, strict=True)
    ]
    lists = starts.combine_chunks()
    terms = _fold(pa.array(anchors, pa.string()), langs.take(pc.list_parent_indices(lists)))
    return pa.ListArray.from_arrays(pc.subtract(lists.offsets, lists.offsets[0]), terms)


def _test(name: str, pattern_of: Callable[[str], str]) -> str:
    """A macro with a constant pattern for each language, which DuckDB compiles once."""
    tests = {
        lang: f"regexp_matches(text, $pattern${pattern}$pattern$)"
        for lang in tables("words")
        if (pattern := pattern_of(lang))
    }
    cases = "".join(f" WHEN '{lang}' THEN {test}" for lang, test in tests.items())
    return f"CREATE MACRO {name}(text, lang) AS CASE lang{cases} ELSE {tests.get('neutral', 'false')} END"


def _any(lang: str, key: str, frame: str) -> str:
    patterns = knowledge("words", lang)[key]
    return frame.format(f"(?:{'|'.join(patterns)})") if patterns else ""
