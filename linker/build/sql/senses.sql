-- Count the links: by term, by sense and by item.

CREATE TABLE excluded AS
SELECT concept FROM node WHERE item IN (
    SELECT item FROM topic
    LEFT JOIN page_id ON page_id.id = topic.id AND page_id.lang = coalesce(topic.lang, page_id.lang) AND topic.title IS NULL
    JOIN alias ON alias.title = coalesce(topic.title, page_id.title)
        AND alias.lang = coalesce(topic.lang, page_id.lang, alias.lang)
    JOIN node USING (concept)
);

CREATE TABLE kept AS
SELECT page, lang, concept, item, url FROM page JOIN concept USING (lang, title) JOIN node USING (concept)
ANTI JOIN excluded USING (concept)
ORDER BY page;

CREATE MACRO usable(term) AS
    length(term) <= getvariable('longest_term') AND regexp_matches(term, '[\pL\pN]') AND NOT contains(term, chr(65532));

CREATE OR REPLACE TABLE link AS
SELECT page, place, link.lang, CASE WHEN usable(term) THEN term END AS term, link.concept, node.item
FROM link JOIN kept USING (page) JOIN node ON node.concept = link.concept
WHERE link.concept != kept.concept
ORDER BY page;

CREATE TABLE sense AS
SELECT lang, term, concept, sum(links)::INTEGER AS links, bit_or(kind) AS kind
FROM (
    SELECT lang, term, concept, count(*) AS links, 0 AS kind FROM link GROUP BY ALL
    UNION ALL SELECT lang, term, concept, 0, kind FROM name
    UNION ALL SELECT lang, term, concept, 0, getvariable('TRANSLATION') FROM translation
    UNION ALL
    SELECT translation.lang, term, equivalent, 0, getvariable('SYNONYM')
    FROM translation JOIN edge USING (concept, lang) WHERE rank = 1
)
WHERE usable(term)
GROUP BY ALL;

CREATE TABLE anchor AS
SELECT lang, term, count(DISTINCT page) AS linked_documents, count(*) AS links FROM link GROUP BY ALL;

CREATE TABLE incoming AS SELECT lang, item, count(DISTINCT page)::INTEGER AS pages FROM link GROUP BY ALL;

CREATE TABLE term AS SELECT DISTINCT lang, term FROM sense;
