-- The bulk lines of the categories numbered from $first up to $last.

SELECT json_object('index', json_object('_id', lang || ':' || name)) || chr(10)
    || json_object('lang', lang, 'name', name, 'depth', depth, 'parents', parents) || chr(10)
FROM category
WHERE number BETWEEN $first AND $last;
