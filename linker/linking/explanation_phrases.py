"""An outcome's explanation, phrase by phrase, with the phrases that never became candidates."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from linker.errors import InputError
from linker.linking.candidates import Candidates
from linker.linking.collection import Collection
from linker.linking.explanation import Counts, Explanation, Phrase, Sense, Verdict
from linker.linking.explanation_senses import Judge
from linker.linking.pipeline import Outcome
from linker.linking.records import LONGEST_TERM, Column
from linker.text.characters import Ints, decode
from linker.text.folding import fold, fold_term

_COUNTS = [Column.DOCUMENTS, Column.LINKED_DOCUMENTS, Column.OCCURRENCES, Column.LINKS]
_MOST_HINTS = 5


def explain(collection: Collection, outcome: Outcome, anchor: str | None = None, leads: bool = False) -> Explanation:
    """The decision on every term of the document, or only on the phrase `anchor`."""
    candidates, linked = outcome.candidates, outcome.linked
    entries = list(range(len(candidates.mentions.terms))) if anchor is None else _entries_of(candidates, anchor)
    rows: dict[int, list[int]] = defaultdict(list)
    wanted = np.flatnonzero(np.isin(candidates.term, entries)).tolist()
    for row in wanted:
        rows[int(candidates.term[row])].append(row)
    judge = Judge(collection, outcome, wanted, leads)
    phrases = [_candidate(judge, entry, own) for entry, own in rows.items()]
    phrases += _dropped(collection, candidates, [entry for entry in entries if entry not in rows])
    if anchor is not None and not phrases:
        phrases = [_unspotted(collection, candidates, anchor)]
    phrases.sort(key=lambda phrase: (*(_standing(phrase.senses[0]) if phrase.senses else (True, 2.0)), phrase.start))
    return Explanation(linked.document, linked.source, linked.target, linked.links, tuple(phrases))


def _entries_of(candidates: Candidates, anchor: str) -> list[int]:
    """The terms that are this phrase, or that the document spells this way."""
    mentions, term = candidates.mentions, fold_term(anchor, candidates.task.source)
    if not term:
        raise InputError("the phrase to explain is empty")
    spots = mentions.spots.where(mentions.spots.ends - mentions.spots.starts == len(term))
    spelled = {int(entry) for start, _, entry, _ in zip(*spots, strict=True) if mentions.text.startswith(term, start)}
    return sorted(spelled | {entry for entry, name in enumerate(mentions.terms) if name == term})


def _standing(sense: Sense) -> tuple[bool, float]:
    return sense.link is None, 1.0 if sense.score is None else -sense.score


def _sense_order(sense: Sense, source: str) -> tuple[bool, float, int, bool]:
    return *_standing(sense), -sense.links, sense.lang != source


def _candidate(judge: Judge, entry: int, rows: list[int]) -> Phrase:
    candidates = judge.candidates
    judged = {row: judge.sense(row) for row in rows}
    senses, items = [], set()
    for row in sorted(rows, key=lambda row: _sense_order(judged[row], candidates.task.source)):
        # The dictionary gives a term the same concept again in other languages, which says nothing new.
        if judged[row].link or judge.items[row] not in items:
            senses.append(judged[row])
            items.add(judge.items[row])
    start, end = judge.spans[rows[0]]
    return Phrase(
        candidates.task.document.text[start:end],
        start,
        end,
        candidates.mentions.terms[entry],
        candidates.mentions.langs[entry],
        senses[0].verdict,
        senses[0].reason,
        _counts(candidates.table[rows]),
        tuple(senses),
    )


def _dropped(collection: Collection, candidates: Candidates, entries: list[int]) -> Iterator[Phrase]:
    """The terms that were spotted, but gave no candidate."""
    mentions, text, words = candidates.mentions, candidates.task.document.text, candidates.spots
    tables = {
        lang: collection.senses(lang, [mentions.terms[entry] for entry in entries if mentions.langs[entry] == lang])
        for lang in set(mentions.langs)
    }
    firsts = mentions.spots.where(np.searchsorted(mentions.spots.terms, entries))
    starts, ends = mentions.folded.span(firsts.starts, firsts.ends)
    # For each place in the folded text, the word that starts there or before and reaches furthest.
    words = words.where(np.lexsort((-words.ends, words.starts)))
    words = words.where(np.diff(np.maximum.accumulate(words.ends), prepend=-1) > 0)
    covers = np.searchsorted(words.starts, firsts.starts, side="right") - 1
    for at, entry in enumerate(entries):
        term, lang, cover = mentions.terms[entry], mentions.langs[entry], covers[at]
        verdict: Verdict = "filtered"
        reason = "it names no concept, and the method leaves this language's few links aside"
        covered = cover >= 0 and words.ends[cover] >= firsts.ends[at]
        if covered and (words.starts[cover], words.ends[cover]) != (firsts.starts[at], firsts.ends[at]):
            verdict, reason = "piece", f"it is a piece of the longer term “{mentions.terms[words.terms[cover]]}”"
        start, end = int(starts[at]), int(ends[at])
        yield Phrase(text[start:end], start, end, term, lang, verdict, reason, _counts(tables[lang].get(term)))


def _unspotted(collection: Collection, candidates: Candidates, anchor: str) -> Phrase:
    """A phrase that the matcher did not find."""
    mentions, lang, document = candidates.mentions, candidates.task.source, candidates.task.document
    term = fold_term(anchor, lang)
    counts = _counts(collection.senses(lang, [term]).get(term)) if len(term) <= LONGEST_TERM else None
    whole = fold(document.text, lang)
    with_markup = decode(whole.codes).replace("\n", " ")
    in_prose = mentions.text.count(term)
    verdict: Verdict
    if with_markup.count(term) > in_prose and (counts or not in_prose):
        verdict = "masked"
        reason = "it lies in markup, code, a URL, a heading, a link or a closing section, or across a paragraph's end"
    elif not in_prose:
        return Phrase(anchor, None, None, term, lang, "absent", "it is not in the document", counts)
    elif counts:
        verdict, reason = "piece", "it occurs only as a piece of a longer word"
    else:
        verdict, reason = "unknown", f"it is no anchor, title or redirect in {lang}{_hint(candidates, term)}"
    folded, text = (whole, with_markup) if verdict == "masked" else (mentions.folded, mentions.text)
    first = np.array([text.index(term)])
    start, end = (int(offsets[0]) for offsets in folded.span(first, first + len(term)))
    return Phrase(document.text[start:end], start, end, term, lang, verdict, reason, counts)


def _hint(candidates: Candidates, term: str) -> str:
    """Name the terms that do lie at the phrase's place."""
    mentions, words = candidates.mentions, candidates.spots
    start = mentions.text.index(term)
    near = np.unique(words.terms[(words.starts < start + len(term)) & (words.ends > start)])[:_MOST_HINTS]
    return "; the terms there are " + ", ".join(f"“{mentions.terms[entry]}”" for entry in near) if len(near) else ""


def _counts(table: Ints | None) -> Counts | None:
    return None if table is None else Counts(*table[0, _COUNTS].tolist())
