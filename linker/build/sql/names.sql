-- The terms that name each concept, and the concepts that are no place to send a reader.

CREATE TABLE disambiguation AS
SELECT concept FROM concept JOIN page USING (lang, title) WHERE disambiguation
UNION SELECT concept FROM disambiguations JOIN page_id USING (lang, id) JOIN concept USING (lang, title)
UNION SELECT concept FROM concept WHERE ends_with(term, ')') AND is_disambiguation_title(term, lang);

-- "Mercury (planet)", "Aligarh, Uttar Pradesh" and "<ul>: The list element" go by their first parts.
CREATE MACRO unqualified(term) AS regexp_replace(term, ' ?\([^()]+\)$', '');
CREATE MACRO first_part(term) AS regexp_replace(unqualified(term), '[,:] .*$', '');
-- In a manual, "Math.floor()" goes by "Math.floor" and "floor".
CREATE MACRO uncalled(term) AS regexp_replace(unqualified(term), '\(\)( .*)?$', '');
CREATE MACRO member(term) AS regexp_replace(uncalled(term), '^[^ ]+\.([^ .]{4,})$', '\1');

CREATE TABLE name AS
SELECT lang, term, concept, bit_or(kind) AS kind
FROM (
    SELECT lang, term, concept, getvariable('TITLE') AS kind FROM concept WHERE place IS NOT NULL
    UNION ALL
    SELECT lang, unnest([unqualified(term), first_part(term), uncalled(term), member(term)]), concept, getvariable('VARIANT')
    FROM concept WHERE place IS NOT NULL AND regexp_matches(term, '[(,:.]')
    UNION ALL
    SELECT lang, replace(unqualified(term), separator, ''), concept, getvariable('VARIANT')
    FROM concept JOIN separator USING (lang) SEMI JOIN edge USING (concept) WHERE contains(term, separator)
    UNION ALL
    SELECT lang, term, concept, getvariable('REDIRECT')
    FROM title JOIN alias USING (lang, title) SEMI JOIN language USING (lang) WHERE standing = 1
)
GROUP BY ALL;

-- A word of the general dictionaries, with each concept that one of its translations names.
CREATE TABLE translation AS
WITH pair AS (
    SELECT DISTINCT lang, fold(word, lang) AS term, to_lang, fold(to_word, to_lang) AS to_term FROM translations
), both_ways AS (FROM pair UNION SELECT to_lang, to_term, lang, term FROM pair)
SELECT DISTINCT both_ways.lang, both_ways.term, to_lang, concept
FROM both_ways SEMI JOIN language USING (lang)
JOIN name ON name.lang = to_lang AND name.term = to_term AND kind & (getvariable('TITLE') | getvariable('REDIRECT')) > 0
ANTI JOIN disambiguation USING (concept);

-- Where neither of two titles reaches the other's language and they translate only each other, guess a language link.
INSERT INTO edge
WITH open AS (
    SELECT one.concept, translation.concept AS equivalent, to_lang
    FROM concept AS one ANTI JOIN disambiguation USING (concept) JOIN node USING (concept)
    JOIN translation USING (lang, term)
    JOIN concept AS other ON other.concept = translation.concept JOIN node AS far ON far.concept = other.concept
    WHERE node.reach & (1::BIGINT << other.place) = 0 AND far.reach & (1::BIGINT << one.place) = 0
    QUALIFY count(*) OVER (PARTITION BY one.concept, to_lang) = 1
)
SELECT open.concept, open.equivalent, open.to_lang, true, 1
FROM open SEMI JOIN open AS back ON back.concept = open.equivalent AND back.equivalent = open.concept;
