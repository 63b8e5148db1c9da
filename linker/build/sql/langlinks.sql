-- Join the concepts of all languages: edges in both directions, the languages in reach, and items.

CREATE TABLE stated AS
WITH member AS (SELECT DISTINCT item, lang, concept FROM sitelink JOIN alias USING (lang, title))
SELECT one.concept, other.concept AS equivalent, 2 AS votes
FROM member AS one JOIN member AS other ON one.item = other.item AND one.lang != other.lang
UNION ALL
-- What a page says of itself outweighs what another says of it.
SELECT unnest([one.concept, other.concept]), unnest([other.concept, one.concept]), unnest([3, 1])
FROM langlink JOIN alias AS one USING (lang, title)
JOIN alias AS other ON other.lang = to_lang AND other.title = to_title;

-- Where tables disagree, rank 1 is an equivalent with a page, and then the one stated most.
CREATE TABLE edge AS
SELECT e.concept, equivalent, other.lang, false AS guessed,
    row_number() OVER (PARTITION BY e.concept, other.lang ORDER BY other.standing, votes DESC, equivalent) AS rank
FROM (SELECT concept, equivalent, sum(votes) AS votes FROM stated GROUP BY ALL) AS e
JOIN concept AS other ON other.concept = equivalent;

-- Reach has a bit for each indexed language. It may promise more than a walk finds, never less.
-- An item is the concept's equivalent in the earliest language, so it names the concept in all languages.
CREATE TABLE node AS
SELECT concept, coalesce(1::BIGINT << place, 0) AS reach, coalesce(1::BIGINT << place, 0) AS guessed_reach,
    concept AS item, min(concept) OVER (PARTITION BY lang) AS first_of_language
FROM concept;

DROP TABLE stated;
