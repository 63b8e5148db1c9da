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
SELECT lang, '{"create":{"_id":"' || concept || '"}}' || chr(10) || json_merge_patch('{}', json_object(
    'lang', lang, 'title', title, 'number', concept, 'item', item, 'id', id, 'url', url, 'incoming', incoming,
    'disambiguation', disambiguation, 'redirects', redirects, 'langlinks', list_transform(edges, lambda e: e.shown),
    'lead', split_part(text, chr(10), 1),
    'body', CASE WHEN contains(text, chr(10)) THEN text[instr(text, chr(10)) + 1:] END,
    'categories', CASE WHEN len(categories) > 0 THEN list_transform(categories, lambda name: name[:255]) END,
    'links', CASE WHEN links IS NOT NULL THEN {
        'titles': list_transform(links, lambda l: l.title),
        'starts': list_transform(links, lambda l: link_starts[l.place + 1]),
        'ends': list_transform(links, lambda l: link_ends[l.place + 1]),
        'concepts': list_transform(links, lambda l: l.concept),
        'items': list_transform(links, lambda l: l.item)
    } END,
    'anchors', anchors, 'linked_items', items, 'link_weight', 1 / sqrt(len(items) + 20),
    'draw', CASE WHEN len(items) >= getvariable('fewest_links') AND NOT disambiguation
        THEN (md5_number(lang || ':' || title) % getvariable('draws'))::BIGINT END,
    'packed_links', to_base64(encode(array_to_string(items, ' '))),
    'packed', to_base64(encode(json_array(
        concept, lang, title, id, url, item, flags, coalesce(list_transform(edges, lambda e: e.edge), [])
    )::VARCHAR))
)) || chr(10)
FROM described
LEFT JOIN (SELECT slot, link_starts, link_ends, categories, unify_script(text, lang) AS text FROM texts) USING (slot)
LEFT JOIN edges USING (slot) LEFT JOIN redirects USING (slot) LEFT JOIN links USING (slot)
WHERE slot BETWEEN $first AND $last;
