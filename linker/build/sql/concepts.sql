-- Give every title one concept, through redirects and other spellings, and every concept a number.

CREATE TABLE page AS
SELECT page, lang, title, id, url, disambiguation, wikipedia
FROM (
    SELECT page, lang, title, id, url, wikipedia, len(link_targets) AS links, strlen(text) AS size, hash(text) AS digest,
        disambiguation OR is_disambiguation_lead(split_part(text, chr(10), 1), lang) AS disambiguation
    FROM pages
)
-- Of two pages with one title the fuller is kept, whatever the order of the sources.
QUALIFY row_number() OVER (PARTITION BY lang, title ORDER BY links DESC, size DESC, digest, id, url) = 1;

CREATE TABLE page_id AS
SELECT lang, id, min(title) AS title
FROM (SELECT lang, id, title FROM pages WHERE id IS NOT NULL UNION ALL SELECT lang, id, title FROM titles)
GROUP BY ALL;

CREATE TABLE raw_link AS
SELECT page, lang, place, term, CASE WHEN target LIKE '#%' THEN coalesce(title, target) ELSE target END AS target
FROM (
    SELECT page, lang, unnest(range(len(link_targets))) AS place, unnest(link_targets) AS target,
        unnest(anchor_terms(text, link_starts, link_ends, lang)) AS term
    FROM pages SEMI JOIN page USING (page)
    WHERE len(link_targets) > 0
) LEFT JOIN (SELECT lang, '#' || id AS target, title FROM page_id) USING (lang, target);

CREATE TABLE language AS
SELECT lang, row_number() OVER (ORDER BY list_position(getvariable('pivots'), lang) NULLS LAST, lang) - 1 AS place
FROM (
    SELECT lang FROM page
    UNION SELECT lang FROM titles
    UNION SELECT lang FROM sitelinks WHERE listed OR list_contains(getvariable('pivots'), lang)
    UNION SELECT to_lang FROM langlinks WHERE list_contains(getvariable('pivots'), to_lang)
);

CREATE TABLE sitelink AS
SELECT DISTINCT item, lang, coalesce(sitelinks.title, page_id.title) AS title
FROM sitelinks SEMI JOIN language USING (lang) LEFT JOIN page_id USING (lang, id)
WHERE coalesce(sitelinks.title, page_id.title) IS NOT NULL;

CREATE TABLE langlink AS
SELECT lang, coalesce(langlinks.title, page_id.title) AS title, to_lang, to_title
FROM langlinks LEFT JOIN page_id USING (lang, id)
WHERE coalesce(langlinks.title, page_id.title) IS NOT NULL AND lang != to_lang;

-- A title outside the indexed languages matters only if it joins two others, as a pivot.
DELETE FROM langlink USING (
    SELECT to_lang AS lang, to_title AS title FROM langlink
    WHERE to_lang NOT IN (SELECT lang FROM language UNION SELECT lang FROM langlink)
    GROUP BY ALL HAVING count(*) = 1
) AS leaf WHERE to_lang = leaf.lang AND to_title = leaf.title;

CREATE TABLE redirect AS
SELECT lang, title, min(target) AS target
FROM (
    SELECT lang, title, target FROM redirects
    UNION ALL SELECT lang, title, target FROM redirect_ids JOIN page_id USING (lang, id)
) ANTI JOIN page USING (lang, title)
GROUP BY ALL;

-- Standing: 0 has a page, 1 is a redirect, 2 is in a table of titles, 3 is only linked to.
CREATE TABLE title AS
SELECT lang, title, standing, fold(title, lang) AS term, unify_script(title, lang) AS unified
FROM (
    SELECT lang, title, min(standing) AS standing
    FROM (
        SELECT lang, title, 0 AS standing FROM page
        UNION ALL SELECT lang, title, 0 FROM titles WHERE NOT redirect
        UNION ALL SELECT lang, title, 1 FROM redirect
        UNION ALL SELECT lang, target, 2 FROM redirect
        UNION ALL SELECT lang, title, 2 FROM sitelink
        UNION ALL SELECT lang, title, 2 FROM langlink
        UNION ALL SELECT to_lang, to_title, 2 FROM langlink
        UNION ALL SELECT lang, target, 3 FROM raw_link WHERE target NOT LIKE '#%'
    )
    GROUP BY ALL
);

-- A title with no page of its own goes to its spelling in the other Chinese script. One that is only linked to
-- goes to a known title that differs in case or number, as the redirect that we do not have would.
CREATE TABLE step AS
WITH by_script AS (
    SELECT lang, unified, arg_min(title, (standing, title)) AS title FROM title WHERE standing < 3 GROUP BY ALL
), by_term AS (
    SELECT lang, term, arg_min(title, (standing, title)) AS title FROM title WHERE standing < 3 GROUP BY ALL
)
SELECT t.lang, t.title, coalesce(by_script.title, by_term.title, singular.title, plural.title) AS target
FROM (SELECT *, CASE WHEN standing = 3 THEN term END AS loose FROM title WHERE standing >= 2) AS t
LEFT JOIN by_script ON by_script.lang = t.lang AND by_script.unified = t.unified
LEFT JOIN by_term ON by_term.lang = t.lang AND by_term.term = t.loose
LEFT JOIN (FROM by_term WHERE length(term) > 3) AS singular ON singular.lang = t.lang AND singular.term || 's' = t.loose
LEFT JOIN (FROM by_term WHERE length(term) > 4) AS plural ON plural.lang = t.lang AND plural.term = t.loose || 's'
WHERE target != t.title
UNION ALL SELECT lang, title, target FROM redirect SEMI JOIN (FROM title WHERE standing = 1) USING (lang, title);

CREATE TABLE concept AS
SELECT (row_number() OVER (ORDER BY place NULLS LAST, lang, title) - 1)::INTEGER AS concept,
    lang, place, title, term, standing
FROM title ANTI JOIN step USING (lang, title) LEFT JOIN language USING (lang);

-- Walking back from the concepts never enters a loop of redirects, whose titles so get no concept.
CREATE TABLE alias AS
WITH RECURSIVE found AS (
    SELECT lang, title, concept FROM concept
    UNION ALL SELECT step.lang, step.title, concept FROM found JOIN step ON step.lang = found.lang AND target = found.title
)
FROM found;

CREATE TABLE link AS
SELECT page, raw_link.place, raw_link.lang, term, concept
FROM raw_link JOIN alias ON alias.lang = raw_link.lang AND alias.title = target;

DROP TABLE raw_link;
DROP TABLE step;
