-- Each indexed language with its counts, for the manifest.

SELECT lang, coalesce(pages, 0) AS pages, coalesce(linked_pages, 0) AS linked_pages, coalesce(links, 0) AS links,
    coalesce(concepts, 0) AS concepts, coalesce(terms, 0) AS terms, coalesce(redirects, 0) AS redirects,
    coalesce(langlinks, 0) AS langlinks
FROM language
LEFT JOIN (SELECT lang, count(*) AS pages FROM kept GROUP BY ALL) USING (lang)
LEFT JOIN (SELECT lang, count(DISTINCT page) AS linked_pages, count(*) AS links FROM link GROUP BY ALL) USING (lang)
LEFT JOIN (SELECT lang, count(*) AS concepts FROM concept GROUP BY ALL) USING (lang)
LEFT JOIN (SELECT lang, count(*) AS terms FROM term GROUP BY ALL) USING (lang)
LEFT JOIN (SELECT lang, count(*) AS redirects FROM redirect GROUP BY ALL) USING (lang)
LEFT JOIN (SELECT lang, count(*) AS langlinks FROM edge WHERE NOT guessed GROUP BY ALL) USING (lang)
ORDER BY place;
