"""Small indexes for the engine's tests."""

import orjson

from linker.engine.generations import new_generation

MAPPINGS = {"mappings": {"properties": {"text": {"type": "text"}, "n": {"type": "integer"}}}}


def ndjson(texts, action="index"):
    lines = []
    for n, text in enumerate(texts):
        lines += [{action: {"_id": str(n)}}, {"text": text, "n": n}]
    return b"".join(orjson.dumps(line) + b"\n" for line in lines)


def load(engine, draft, texts, part="anchors"):
    draft.create(part, MAPPINGS)
    engine.bulk(draft.generation.name(part), ndjson(texts))


def build(engine, index, texts, replace=False):
    with new_generation(engine, index, replace=replace) as draft:
        load(engine, draft, texts)
        load(engine, draft, texts, "lexicon")
        return draft.publish({"texts": len(texts)})


def texts_of(engine, name):
    return [hit["_source"]["text"] for hit in engine.search(name, {"sort": "n", "size": 1000})["hits"]["hits"]]


def physical(engine, index):
    return set(engine.request("GET", f"/{index}-*/_alias"))


def own_names(generation):
    return {generation.name(part) for part in ("anchors", "lexicon", "manifest")}


def by_number(name, numbers):
    return [(name, {"query": {"term": {"n": n}}}) for n in numbers]


def first_ids(responses):
    return [int(response["hits"]["hits"][0]["_id"]) for response in responses]
