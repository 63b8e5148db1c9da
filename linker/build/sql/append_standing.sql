-- Append the items' standing in one more language.

CREATE OR REPLACE TABLE standings AS
SELECT item, concat_ws(' ', standings.packed, coalesce(here.packed, '0 0 -1')) AS packed
FROM standings LEFT JOIN (FROM standing WHERE lang = $lang) AS here USING (item);
