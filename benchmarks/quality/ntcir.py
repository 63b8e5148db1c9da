"""All methods on NTCIR-9's 25 test topics, beside the published figures."""

import time

from benchmarks.quality.indexes import CJK, Indexes
from benchmarks.quality.tables import figure, interval, mean, table
from linker.documents import read_documents
from linker.evaluation.metrics import USES_ANSWERS, mean_scores
from linker.evaluation.plot import plot_curves
from linker.evaluation.scoring import evaluate_documents
from linker.evaluation.uncertainty import paired_test
from linker.linking.methods import METHODS

PAPERS = [name for name in METHODS if name != "learned"]
_LETTERS = {"zh": "C", "ja": "J", "ko": "K"}
_RUNS = {name: {"method": name} for name in METHODS} | {
    "kmi-esa, learned ranking": {"method": "kmi-esa", "parameters": {"ranking": "learned"}},
    "kslp-5, no threshold": {"method": "kslp-5", "parameters": {"threshold": 0}},
}
_BOUNDARY = f"boundary {USES_ANSWERS}"

# Title, qrels, level, whether dates are linked (the assessors were told to reject them), and the published figures.
_SETTINGS = [
    (
        "File-to-file, Wikipedia ground truth",
        "wikipedia/A2FWikiGroundTruthResultSet",
        "f2f",
        True,
        [
            ["KSLP's best, published", "", "", ".328"],
            ["KMI at NTCIR-10 (other topics), published", ".249", ".206", ".302"],
        ],
    ),
    (
        "File-to-file, manual judgements",
        "manual/A2BWikiManualResultSet",
        "f2f",
        False,
        [["KSLP's best, published", "", "", ".233"]],
    ),
    (
        "Anchor-to-file, manual judgements",
        "manual/A2BWikiManualResultSet",
        "a2f",
        False,
        [["KSLP's best, published", "", "", ".081"]],
    ),
]


def measure(indexes: Indexes) -> str:
    folder = indexes.options.data / "ntcir9"
    topics = list(read_documents([folder / "topics/test"]))
    runs, seconds = {}, {}
    for name, options in (_RUNS | {_BOUNDARY: {"top": 10_000}}).items():
        with indexes.slice() as linker:  # with empty caches, for the first run's time
            for lang, dates in ((lang, dates) for dates in (True, False) for lang in reversed(CJK)):
                start = time.perf_counter()
                runs[name, lang, dates] = list(
                    linker.link_many(topics, source="en", target=lang, dates=dates, **options)
                )
                seconds.setdefault(name, time.perf_counter() - start)

    tables = []
    for title, qrels, level, dates, published in _SETTINGS:
        results = {
            (name, lang): evaluate_documents(
                run,
                folder / f"qrels/{qrels}-E2{_LETTERS[lang]}.xml",
                folder / "qrels/titles.tsv",
                level=level,
                rules="2011",
                topics=folder / "topics/test",
                ceiling="boundary" if name == _BOUNDARY else None,
            )
            for (name, lang, with_dates), run in runs.items()
            if with_dates == dates and (name != _BOUNDARY or level == "f2f")
        }
        names = list(dict.fromkeys(name for name, _ in results))
        rows = [[name, *(mean(results[name, lang].by_topic()) for lang in CJK)] for name in names]
        leads = []
        for lang in CJK:
            best = max(PAPERS, key=lambda name: results[name, lang].mean.lmap)
            lead = paired_test(results["learned", lang].by_topic(), results[best, lang].by_topic())
            leads.append(f"{interval(lead.difference, '+')}, p {'< .001' if lead.p < 0.001 else '= ' + figure(lead.p)}")
        rows += [["learned less the best of the seven", *leads], *published]
        tables.append(table(title, ["LMAP", *(f"en to {lang}" for lang in CJK)], rows))
        if dates:
            shown = [name for name in names if "," not in name and name not in ("kslp-1", "kslp-3", "kslp-4")]
            curves = {name: mean_scores([results[name, lang].mean for lang in CJK]).curve for name in shown}
            plot_curves(curves, indexes.options.plot, "NTCIR-9, English to zh, ja and ko: Wikipedia ground truth")
    times = [[name, f"{seconds[name]:.1f} s"] for name in METHODS]
    return "\n".join([*tables, table("Time for the 25 topics, to Korean", ["Method", "Time"], times)])
