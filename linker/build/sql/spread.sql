-- Carry reach and items one edge further.

UPDATE node
SET reach = reach | coalesce(far, 0), guessed_reach = guessed_reach | guessed_far,
    item = CASE WHEN earliest < first_of_language THEN least(item, earliest) ELSE item END
FROM (
    SELECT edge.concept, bit_or(reach) FILTER (NOT guessed) AS far, bit_or(guessed_reach) AS guessed_far,
        min(item) FILTER (rank = 1) AS earliest
    FROM edge JOIN node ON node.concept = equivalent
    GROUP BY ALL
) AS around
WHERE around.concept = node.concept
    AND (reach | far != reach OR guessed_reach | guessed_far != guessed_reach OR earliest < item);
