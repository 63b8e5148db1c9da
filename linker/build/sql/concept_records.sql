-- The language and bulk lines of the concepts in slots $first to $last. `texts` holds those slots' pages.

WITH edges AS (
    SELECT slot, list_sort(list({'rank': (guessed, rank, lang), 'edge': [equivalent::JSON, to_json(lang), guessed::JSON],
        'shown': {'lang': lang, 'title': title, 'guessed': guessed}})) AS edges
    FROM described_edge WHERE slot BETWEEN $first AND $last GROUP BY ALL
), redirects AS (
    SELECT slot, list_sort(list(title)) AS redirects
    FROM described_redirect WHERE slot BETWEEN $first AND $last GROUP BY ALL
), links AS (
    SELECT page AS slot, list_sort(list({'place': place, 'title': title, 'concept': concept, 'item': item})) AS links,
        list_sort(list_distinct(list(term))) AS anchors, list_sort(list_distinct(list(item))) AS items
    FROM described_link WHERE page BETWEEN $first AND $last GROUP BY ALL
)
SELECT lang, concat('{"create":{"_id":"', concept, '"}}', chr(10), '{"lang":', to_json(lang),
    field('title', title), field('number', concept), field('item', item), field('id', id), field('url', url),
    field('incoming', incoming), field('disambiguation', disambiguation), field('redirects', redirects),
    field('langlinks', list_transform(edges, lambda e: e.shown)), field('lead', lead), field('body', body),
    field('categories', CASE WHEN len(categories) > 0 THEN list_transform(categories, lambda name: name[:255]) END),
    field('links', CASE WHEN links IS NOT NULL THEN {
        'titles': list_transform(links, lambda l: l.title),
        'starts': list_select(link_starts, list_transform(links, lambda l: l.place + 1)),
        'ends': list_select(link_ends, list_transform(links, lambda l: l.place + 1)),
        'concepts': list_transform(links, lambda l: l.concept),
        'items': list_transform(links, lambda l: l.item)
    } END),
    field('anchors', anchors), field('linked_items', items), field('link_weight', 1 / sqrt(len(items) + 20)),
    field('draw', CASE WHEN len(items) >= getvariable('fewest_links') AND NOT disambiguation
        THEN (md5_number(lang || ':' || title) % getvariable('draws'))::BIGINT END),
    field('packed_links', to_base64(encode(array_to_string(items, ' ')))),
    field('packed', to_base64(encode(json_array(
        concept, lang, title, id, url, item, flags, coalesce(list_transform(edges, lambda e: e.edge), [])
    )::VARCHAR))),
    '}', chr(10)
)
FROM described
LEFT JOIN texts USING (slot)
LEFT JOIN edges USING (slot) LEFT JOIN redirects USING (slot) LEFT JOIN links USING (slot)
WHERE slot BETWEEN $first AND $last;
