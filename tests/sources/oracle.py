"""The links of a page's prose, as mwparserfromhell's tree has them."""

from mwparserfromhell.nodes import Heading, Tag, Wikilink

from linker.sources.titles import normalise_title

NO_PROSE = {"ref", "references", "table", "gallery", "imagemap", "math", "pre", "timeline"}


def oracle_links(code, lang):
    """Each as [label, target], without its trail."""
    for node in code.nodes:
        if isinstance(node, Wikilink):
            if target := normalise_title(str(node.title), lang):
                yield [(node.text or node.title).strip_code().strip(), target]
        elif isinstance(node, Heading):
            yield from oracle_links(node.title, lang)
        elif isinstance(node, Tag) and str(node.tag).lower() not in NO_PROSE:
            yield from oracle_links(node.contents, lang)
