-- A row for each sense, with all that ranking needs to know of its term and its concept.

CREATE TABLE described_sense AS
SELECT counted.lang, number, term, concept, described.lang AS concept_lang, title, sense.links, kind,
    documents, occurrences, coalesce(linked_documents, 0) AS linked_documents, coalesce(anchor.links, 0) AS term_links,
    -- The columns of linking.records.Column, in order.
    concat_ws(' ', documents, occurrences, capitalised, coalesce(linked_documents, 0), coalesce(anchor.links, 0),
        concept, item, sense.links, kind, flags | CASE WHEN is_date(term, counted.lang) THEN getvariable('DATE') ELSE 0 END,
        reach, guessed_reach, capitals, standings.packed) AS packed
FROM sense JOIN counted USING (lang, term) LEFT JOIN anchor USING (lang, term)
JOIN described USING (concept) JOIN standings USING (item)
ORDER BY counted.lang, number;
