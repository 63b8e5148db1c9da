-- Lay out what the concept records need, sorted by slot, so that a batch of records reads only its own rows.

-- One more field of a JSON object, or nothing for a null.
CREATE MACRO field(name, value) AS (',"' || name || '":') || to_json(value)::VARCHAR;

CREATE TABLE described AS
SELECT concept, lang, title, item, reach, guessed_reach,
    coalesce(kept.page, getvariable('pageless') + concept) AS slot,
    coalesce(page.id, listed.id) AS id, kept.url,
    concept IN (FROM disambiguation) AS disambiguation,
    CASE WHEN kept.page IS NOT NULL THEN getvariable('HAS_PAGE') ELSE 0 END
    | CASE WHEN concept IN (FROM disambiguation UNION FROM excluded) THEN getvariable('BLOCKED') ELSE 0 END
    | CASE WHEN standing = 3 THEN getvariable('ONLY_LINKED') ELSE 0 END
    | CASE WHEN is_date(term, lang) THEN getvariable('DATE') ELSE 0 END AS flags,
    first_part(term) AS name,
    length(regexp_replace(unqualified(title)[2:], '\P{Lu}+', '', 'g')) AS capitals,
    coalesce(incoming.pages, 0) AS incoming
FROM concept JOIN node USING (concept)
LEFT JOIN page USING (lang, title)
LEFT JOIN (SELECT concept, page, url FROM kept) AS kept USING (concept)
LEFT JOIN (SELECT lang, title, min(id) AS id FROM titles GROUP BY ALL) AS listed USING (lang, title)
LEFT JOIN incoming USING (lang, item)
ORDER BY slot;

CREATE TABLE described_edge AS
SELECT slot, equivalent, edge.lang, other.title, guessed, rank
FROM edge JOIN described USING (concept) JOIN concept AS other ON other.concept = equivalent
ORDER BY slot;

CREATE TABLE described_link AS
SELECT page, link.place, link.term, concept, item, title FROM link JOIN concept USING (concept) ORDER BY page;

CREATE TABLE described_redirect AS
SELECT slot, redirect.title FROM redirect JOIN alias USING (lang, title) JOIN described USING (concept) ORDER BY slot;
