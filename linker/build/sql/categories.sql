-- The graph of the category pages. A category with no parent has depth 1, and so has one that only a loop is above.

CREATE TABLE category AS
WITH RECURSIVE above AS (
    SELECT DISTINCT lang, category AS name, parent FROM categories SEMI JOIN language USING (lang)
    WHERE category != parent AND strlen(category) < 490  -- to fit the 512 bytes of an _id
), found(lang, name, depth) USING KEY (lang, name) AS (
    SELECT DISTINCT lang, name, 1 FROM (SELECT lang, parent AS name FROM above) ANTI JOIN above USING (lang, name)
    UNION ALL
    SELECT DISTINCT above.lang, above.name, found.depth + 1
    FROM found JOIN above ON above.lang = found.lang AND above.parent = found.name
    ANTI JOIN recurring.found AS known ON known.lang = above.lang AND known.name = above.name
)
SELECT row_number() OVER (ORDER BY lang, name) - 1 AS number, lang, name, coalesce(depth, 1) AS depth, parents
FROM (SELECT lang, name, list_sort(list(parent)) AS parents FROM above GROUP BY ALL) LEFT JOIN found USING (lang, name)
ORDER BY number;
