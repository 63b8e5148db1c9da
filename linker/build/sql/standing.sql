-- An item's standing in each language that has links: the pages that link it, the pages that name it, and that name.
CREATE TABLE standing AS
SELECT lang, item, max(incoming) || ' ' || arg_min(coalesce(documents, 0) || ' ' || coalesce(number, -1), concept) AS packed
FROM described SEMI JOIN linked USING (lang) LEFT JOIN (SELECT *, term AS name FROM counted) USING (lang, name)
WHERE flags & getvariable('ONLY_LINKED') = 0 OR incoming > 0
GROUP BY ALL;

CREATE TABLE standings AS SELECT DISTINCT item, NULL::VARCHAR AS packed FROM described;
