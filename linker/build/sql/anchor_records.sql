-- The bulk lines of one language's terms numbered from $first up to $last.

SELECT json_object('create', json_object('_id', lang || ':' || term)) || chr(10) || json_object(
    'lang', lang, 'term', term, 'documents', documents, 'occurrences', occurrences,
    'linked_documents', linked_documents, 'links', term_links,
    'senses', list_transform(senses, lambda s: {'concept': s.title, 'lang': s.lang, 'links': s.links}),
    'packed', to_base64(encode(term || chr(10) || array_to_string(list_transform(senses, lambda s: s.packed), ' ')))
) || chr(10)
FROM (
    SELECT lang, term, documents, occurrences, linked_documents, term_links,
        list_sort(list({
            'rank': (-links, kind & getvariable('TITLE') = 0, concept),
            'title': title, 'lang': concept_lang, 'links': links, 'packed': packed
        }))[:getvariable('most_senses')] AS senses
    FROM described_sense
    WHERE lang = $lang AND number BETWEEN $first AND $last
    GROUP BY ALL
);
