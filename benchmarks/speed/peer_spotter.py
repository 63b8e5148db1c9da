"""Times wikipedia2vec's spotter. It runs in the peers' environment: python peer_spotter.py JOB.json"""

import json
import sys
import time
from pathlib import Path

from marisa_trie import RecordTrie, Trie
from wikipedia2vec.mention_db import MentionDB
from wikipedia2vec.utils.tokenizer.regexp_tokenizer import RegexpTokenizer


def one_pass(database: MentionDB, tokenizer: RegexpTokenizer, lines: list[str]) -> tuple[float, float, int]:
    """The seconds in all, the seconds in `detect_mentions` alone, and the mentions."""
    detecting, mentions = 0.0, 0
    started = time.perf_counter()
    for line in lines:
        tokens = tokenizer.tokenize(line)
        tokenised = time.perf_counter()
        mentions += len(database.detect_mentions(line, tokens))
        detecting += time.perf_counter() - tokenised
    return time.perf_counter() - started, detecting, mentions


def main(job: dict) -> None:
    terms = {term.lower() for term in job["terms"]}
    senses = RecordTrie("<IIII", ((term, (0, 1, 1, 1)) for term in terms))
    database = MentionDB(Trie(terms), senses, None, False, max(map(len, terms)), {}, "")
    lines = [line for text in job["texts"] for line in text.split("\n") if line]
    tokenizers = map(RegexpTokenizer, job["rules"])
    print(json.dumps([min(one_pass(database, one, lines) for _ in range(job["passes"])) for one in tokenizers]))


if __name__ == "__main__":
    main(json.loads(Path(sys.argv[1]).read_bytes()))
