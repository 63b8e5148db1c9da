"""Scoring a whole run against qrels."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from linker.errors import InputError
from linker.evaluation import metrics
from linker.evaluation.matching import match_spans, match_titles, match_topics, pages_of
from linker.evaluation.metrics import DEFAULT_RULES, MAX_ANCHORS, Rules, Scores
from linker.evaluation.qrels import Judged, Qrels, read_qrels
from linker.evaluation.runs import Anchor, Run, group_by_span, run_of
from linker.evaluation.titles import Titles, read_titles
from linker.links import LinkedDocument

Level = Literal["f2f", "a2f"]
RankBy = Literal["anchor", "target"]
Ceiling = Literal["oracle", "boundary"]


@dataclass(frozen=True, slots=True)
class Settings:
    level: Level = "f2f"
    rules: Rules = DEFAULT_RULES
    topics: Path | None = None
    """The folder of topic files, for anchor-to-file scoring."""
    rank_by: RankBy | None = None
    """What takes a rank. Without it, a target does at f2f and an anchor at a2f, as at NTCIR."""
    graded: bool = False
    submitted_only: bool = False
    ceiling: Ceiling | None = None
    """Uses the answers. The oracle reorders the anchors' first targets; the boundary keeps every right target."""

    @property
    def official_anchors(self) -> bool:
        return self.level == "a2f" and self.rules != "corrected" and self.rank_by != "target"


@dataclass(frozen=True, slots=True)
class Evaluation:
    name: str
    topics: dict[str, Scores]
    mean: Scores
    notes: list[str]
    """What a reader must know before trusting the figures."""

    def by_topic(self, measure: str = "LMAP") -> list[float]:
        return [scores.measures[measure] for scores in self.topics.values()]


def evaluate_documents(
    documents: Iterable[LinkedDocument], qrels: Path, titles: Path | None = None, **settings: Any
) -> Evaluation:
    """Score linked documents, whose ids are the topics. `settings` are the fields of `Settings`."""
    return evaluate(run_of(documents), read_qrels(qrels), read_titles(titles) if titles else None, Settings(**settings))


def evaluate(run: Run, qrels: Qrels, titles: Titles | None = None, settings: Settings | None = None) -> Evaluation:
    settings = settings or Settings()
    run = match_topics(run, qrels, allow_suffix=settings.level == "a2f" or settings.rules == "corrected")
    notes = [f"{run.name}: topic {topic} comes more than once, and only the last counts" for topic in run.repeated]
    notes += _id_notes(run) if titles is None else _title_notes(run, qrels, titles)
    if titles is not None:
        run = match_titles(run, qrels, titles)
    rankings = _rankings(run, qrels, settings)
    topics = {
        topic: _score_topic(rankings.get(topic), judged, settings)
        for topic, judged in qrels.topics.items()
        if topic in rankings or not settings.submitted_only
    }
    mean, mean_notes = _mean(topics, qrels, settings)
    name = f"{run.name}, {settings.ceiling} {metrics.USES_ANSWERS}" if settings.ceiling else run.name
    return Evaluation(name, topics, mean, notes + _ranking_notes(run, rankings, topics, settings) + mean_notes)


def _rankings(run: Run, qrels: Qrels, settings: Settings) -> dict[str, list[Anchor]]:
    """The anchors that are scored, for each topic that counts as submitted."""
    regroup = settings.rank_by == "anchor" if settings.level == "f2f" else settings.rank_by != "target"
    regroup &= run.format == "jsonl" or settings.level == "f2f"
    rankings = {topic: group_by_span(anchors) if regroup else anchors for topic, anchors in run.topics.items()}
    if settings.level == "f2f":
        return rankings
    if not any(judged.anchors for judged in qrels.topics.values()):
        raise InputError(f"{qrels.name}: these qrels have no anchors; use --level f2f, or manual judgements")
    limit = None if settings.rank_by == "target" else MAX_ANCHORS
    rankings = {
        topic: usable
        for topic, anchors in rankings.items()
        if (usable := match_spans(run, topic, anchors[:limit], settings.topics))
    }
    if not rankings:
        raise InputError(f"{run.name}: no anchor has both a target and a span inside its topic")
    for topic in rankings:
        if settings.official_anchors and not qrels.topics[topic].anchors:
            raise InputError(f"{qrels.name}: topic {topic} has no anchors, which only --rules corrected can score")
    return rankings


def _score_topic(anchors: list[Anchor] | None, judged: Judged, settings: Settings) -> Scores:
    if anchors and settings.ceiling:
        anchors = _with_answers(anchors, judged, settings)
    links = [(anchor.span, page.key) for anchor in anchors or () for page in anchor.pages]
    ranked: list[Any] = links if settings.level == "a2f" else [target for _, target in links]
    relevant: list[Any] = judged.anchors if settings.level == "a2f" else judged.targets
    if anchors is None:
        scores = metrics.uniform_scores(0.0)
    elif settings.level == "f2f":
        scores = metrics.score_files(ranked, relevant, settings.rules)
    elif settings.rank_by == "target":
        scores = metrics.score_files(ranked, relevant, "corrected")
    else:
        if settings.official_anchors:
            anchors = list(dict.fromkeys(Anchor(one.span, "", (replace(one.pages[0], title=""),)) for one in anchors))
        pairs = [(anchor.span, [page.key for page in anchor.pages]) for anchor in anchors if anchor.span]
        scores = metrics.score_anchors(pairs, judged.anchors, settings.rules)
    if settings.graded:
        return replace(scores, measures=scores.measures | metrics.score_graded(ranked, Counter(relevant)))
    return scores


def _with_answers(anchors: list[Anchor], judged: Judged, settings: Settings) -> list[Anchor]:
    """The links in the order that scores best, cut as the ceiling demands."""
    target_grades, link_grades = Counter(judged.targets), Counter(judged.anchors)
    counted = dict(list(link_grades)) if settings.official_anchors else {}

    def merit(link: Anchor) -> tuple[bool, int]:
        target = link.pages[0].key
        if settings.level == "f2f" or link.span is None:
            return False, target_grades[target]
        return counted.get(link.span) == target, link_grades[link.span, target]

    links = [replace(anchor, pages=(page,)) for anchor in anchors for page in anchor.pages]
    if settings.ceiling == "boundary":
        links = [link for link in links if any(merit(link))]
    else:
        links = list({link.span: link for link in reversed(links)}.values())
    return sorted(links, key=merit, reverse=True)


def _mean(topics: dict[str, Scores], qrels: Qrels, settings: Settings) -> tuple[Scores, list[str]]:
    scores = list(topics.values())
    mean = metrics.mean_scores(scores)
    incoming = 0 if settings.submitted_only else sum(judged.has_incoming for judged in qrels.topics.values())
    divisor = (len(topics) + incoming) // 2
    if not settings.official_anchors or divisor == len(topics):
        return mean, []
    cause = "with --submitted-only" if settings.submitted_only else "where topics lack <incomingLinks/>"
    fault = f"{qrels.name}: {cause}, the official rules divide by {divisor} topics for {len(topics)}"
    if not divisor:
        raise InputError(f"{fault}; use --rules corrected")
    faulty = metrics.mean_scores(scores, divisor)
    return replace(faulty, curve=mean.curve) if settings.submitted_only else faulty, [f"{fault}, so means are too high"]


def _id_notes(run: Run) -> list[str]:
    pages = pages_of(run)
    unknown = sum(not page.has_id for page in pages)
    if unknown == len(pages) and any(page.title for page in pages):
        raise InputError(f"{run.name}: no target has a page id, so none can match; score by title with --titles FILE")
    return [f"{run.name}: {unknown} of {len(pages)} targets have no page id and miss; see --titles"] if unknown else []


def _title_notes(run: Run, qrels: Qrels, titles: Titles) -> list[str]:
    relevant = {target for judged in qrels.topics.values() for target in judged.targets}
    unknown = len(relevant - titles.ids(run.lang))
    if relevant and unknown == len(relevant):
        row = f"no row has the run's language, {run.lang}, with a title and an id such as {min(relevant)}"
        raise InputError(f"{titles.name}: {row} from {qrels.name}")
    note = f"{titles.name}: {unknown} of {len(relevant)} relevant ids have no title, and count as not found"
    return [note] if unknown else []


def _ranking_notes(
    run: Run, rankings: dict[str, list[Anchor]], topics: dict[str, Scores], settings: Settings
) -> list[str]:
    notes = []
    if missing := len(topics) - len(rankings):
        notes.append(f"{missing} of {len(topics)} topics are missing and score 0")
    if any(rankings.values()) and not any(scores.lmap for scores in topics.values()):
        notes.append("no link is right; if its page ids come from another collection, use --titles")
    lengths = [len({page.key for anchor in anchors for page in anchor.pages}) for anchors in rankings.values()]
    if settings.level == "f2f" and settings.rules != "corrected" and set(lengths) & set(metrics.FAULTY_LENGTHS):
        notes.append(f"the {settings.rules} rules miscount P@N for topics with 6 to 10 targets; see --rules corrected")
    if settings.level == "a2f" and settings.topics is None:
        notes.append("without --topics, spans after a character beyond U+FFFF cannot match")
    return [f"{run.name}: {note}" for note in notes]
