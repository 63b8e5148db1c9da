"""The rules of NTCIR's run checker, and the task's limits, which that checker leaves unchecked."""

import re
from pathlib import Path
from xml.sax.saxutils import unescape

from linker.evaluation.files import read_topic
from linker.evaluation.metrics import MAX_ANCHORS, MAX_TARGETS
from linker.evaluation.runs import Anchor, Run

_TAG = re.compile("<[^<>]*>")
_SPACE = re.compile(r"\s", re.ASCII)


def check_run(run: Run, topics: Path) -> list[str]:
    """A line for each fault of an NTCIR submission."""
    faults = []
    for topic, anchors in run.topics.items():
        raw = read_topic(topics, topic).encode()
        if len(anchors) > MAX_ANCHORS:
            faults.append(f"topic {topic}: {len(anchors)} anchors, over the limit of {MAX_ANCHORS}")
        for anchor in anchors:
            if len(anchor.pages) > MAX_TARGETS:
                faults.append(f"topic {topic}: {anchor.name!r} has more than {MAX_TARGETS} targets")
            if fault := anchor_fault(anchor, raw):
                faults.append(f"topic {topic}: {anchor.name!r} {fault}")
    return faults


def anchor_fault(anchor: Anchor, topic: bytes) -> str | None:
    """Why the official checker refuses this anchor, or None if it accepts it."""
    if anchor.span is None or anchor.span[1] > len(topic):
        return "has no span inside the topic"
    found = topic[anchor.span[0] : anchor.span[1]].decode(errors="replace")
    name, plain = anchor.name.lower(), unescape(_TAG.sub("", found), {"&quot;": '"', "&apos;": "'"}).lower()
    if found == anchor.name or plain == name or ("\n" not in plain and _SPACE.sub("", plain) == _SPACE.sub("", name)):
        return None
    return f"is not at byte {anchor.span[0]}, which holds {found[:40]!r}"
