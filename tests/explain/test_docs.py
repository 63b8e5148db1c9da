"""The debugging page and the data views, with the tests' build of the sample in the place of "demo"."""

import json
import shlex

from tests.explain.replay import ROOT, code_blocks, console_requests


def test_the_commands_run_and_every_query_finds_something(cli, engine, sample_index, trace_name):
    for line in "".join(code_blocks("debugging.md", "sh")).splitlines():
        result = cli(*shlex.split(line.replace("--index demo", f"--index {sample_index}"))[1:], cwd=ROOT)
        assert (result.returncode, bool(result.stdout)) == (0, True), result.stderr

    views = [json.loads(line) for line in (ROOT / "kibana" / "data_views.ndjson").read_text("utf-8").splitlines()]
    assert len({view["id"] for view in views}) == len(views) == 6
    for view in views:
        pattern = sample_index + "-" + view["attributes"]["title"].partition("-")[2]
        field = view["attributes"].get("timeFieldName", "lang")
        assert engine.search(pattern, {"query": {"exists": {"field": field}}})["hits"]["hits"], pattern

    *searches, deletion = console_requests(
        "".join(code_blocks("debugging.md", "console")).replace(" /demo-", f" /{sample_index}-")
    )
    assert searches
    for search in searches:
        response = engine.request(*search)
        found = [one["buckets"] for one in response.get("aggregations", {}).values()]
        assert all(found or [hit["_source"] for hit in response["hits"]["hits"]] or [None]), search
    assert deletion[:2] == ("DELETE", f"/{trace_name}")
    assert engine.request(*deletion)["acknowledged"]
