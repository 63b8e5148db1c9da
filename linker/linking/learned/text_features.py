"""The features that the document's own text gives."""

import numpy as np

from linker.linking.learned.shortlist import Features, Shortlist, group_max
from linker.linking.records import Column
from linker.links import MASK
from linker.text.characters import Floats, Script, capitals, encode

_PLAUSIBLE = 0.02  # the belief from which a mention may have taken its concept's link


def position(shortlist: Shortlist) -> Features:
    """Where and how often the document mentions the term and the concept."""
    rows, belief = shortlist.candidates, shortlist.belief
    codes = rows.mentions.folded.codes
    # Places count only the characters of prose, so that a document's markup changes nothing.
    place = np.append(0, np.cumsum((codes > ord(" ")) & (codes != ord(MASK))))
    starts, ends, length = place[rows.anchors.starts], place[rows.anchors.ends], place[-1]
    breaks = np.unique(np.concatenate([[0], place[:-1][codes == ord("\n")], [length]]))
    line_lengths = np.concatenate([[0], np.diff(breaks), [0]])
    line = np.searchsorted(breaks, starts, side="right")
    likely = np.append(0, np.cumsum(np.bincount(starts, belief, length)))

    def likely_within(reach: int) -> Floats:
        around = likely.take(ends + reach, mode="clip") - likely.take(starts - reach, mode="clip")
        others: Floats = around - likely[ends] + likely[starts]
        return others

    order = np.lexsort((starts, shortlist.item))
    running = np.cumsum(belief[order]) - belief[order]
    earlier = np.empty(len(rows))
    earlier[order] = running - running[np.searchsorted(shortlist.item[order], shortlist.item[order])]
    concept_first = -group_max(np.where(belief > _PLAUSIBLE, -starts, -length), shortlist.item)
    return {
        "mentions": shortlist.mentions,
        "concept_mentions": shortlist.by_item(shortlist.commonness * shortlist.mentions),
        "offset": starts,
        "first": starts / length,
        "line_share": (ends - starts) / line_lengths[line],
        "line_before": line_lengths[line - 1],
        "line_after": line_lengths[line + 1],
        "likely_links": np.full(len(rows), likely[-1]),
        "likely_before": likely[starts],
        "likely_near": likely_within(25),
        "likely_around": likely_within(300),
        "concept_delay": (starts - concept_first) / length,
        "concept_earlier": earlier,
        "concept_from_here": shortlist.by_item(belief) - earlier,
    }


def form(shortlist: Shortlist) -> Features:
    """The anchor's length and case, and the words beside it."""
    rows = shortlist.candidates
    spots, anchors, folded, tokens = rows.spots, rows.anchors, rows.mentions.folded, rows.mentions.tokens
    upper = capitals(encode(rows.task.document.prose)[folded.origins[:-1]])
    uppers, spaces = (np.append(0, np.cumsum(flags)) for flags in (upper, folded.codes == ord(" ")))

    # Tokens are counted from 1 here, with a line break imagined at each end. The shape of a word is its length,
    # which sets function words apart in any language, and that of a mark is its negated code.
    prose = folded.codes[tokens.starts] != ord(MASK)
    starts, ends = tokens.starts[prose], tokens.ends[prose]
    codes = np.minimum(folded.codes[starts], 128).astype(int)
    shapes = np.concatenate(
        [[-10], np.where(tokens.scripts[starts] == Script.MARK.value, -codes, ends - starts), [-10]]
    )
    capital = np.concatenate([[False], upper[starts], [False]])
    opened = np.cumsum(np.bincount(starts + 1, minlength=len(upper) + 1))  # tokens that start before an offset
    before, after = opened[spots.starts], opened[spots.ends] + 1
    mid_sentence = shapes[before] > 0

    script = np.concatenate([[0], tokens.scripts, [0]])
    joined = 1 * (script[spots.starts] == script[spots.starts + 1]) + (script[spots.ends] == script[spots.ends + 1])

    def share(flags: np.ndarray) -> Floats:
        shares: Floats = shortlist.of_mentions(1.0 * flags) / shortlist.mentions
        return shares

    with np.errstate(invalid="ignore"):
        return {
            "characters": anchors.ends - anchors.starts,
            "words": spaces[anchors.ends] - spaces[anchors.starts],
            "script": tokens.scripts[anchors.starts],
            "inflected": share(spots.inflections > 0),
            "capitalised": share(upper[spots.starts] & mid_sentence) / share(mid_sentence),
            "usually_capitalised": rows[Column.CAPITALISED] / rows[Column.OCCURRENCES],
            "starts_capitalised": upper[anchors.starts],
            "capitals_over_title": uppers[anchors.ends] - uppers[anchors.starts + 1] - rows[Column.TITLE_CAPITALS],
            "in_name": share(capital[before] | capital[after]),
            "joined": shortlist.of_mentions(joined, np.minimum),
            "set_off": shortlist.of_mentions(1 * ~mid_sentence + (shapes[after] < 0), np.maximum),
            "word_before": shapes[opened[anchors.starts]],
            "word_after": shapes[opened[anchors.ends] + 1],
        }


def overlap(shortlist: Shortlist) -> Features:
    """Longer terms over the same characters, and likelier ones."""
    rows = shortlist.candidates
    spots = rows.spots
    belief = np.bincount(rows.term, shortlist.belief, len(rows.mentions.terms))[spots.terms]
    sizes = spots.ends - spots.starts
    firsts = np.cumsum(sizes) - sizes
    places = np.arange(sizes.sum()) + np.repeat(spots.starts - firsts, sizes)
    over_each_character = np.bincount(places, np.repeat(belief, sizes))
    rival = np.maximum.reduceat(over_each_character[places], firsts) - belief
    free = shortlist.of_mentions(1.0 * ~rows.inside)
    return {
        "covered": 1 - free / shortlist.mentions,
        "free_mentions": free,
        "rival_belief": shortlist.of_mentions(rival, np.minimum),
    }
