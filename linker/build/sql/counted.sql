-- Each term with its number in the lexicon, and how often it appears.

CREATE TABLE counted (
    lang VARCHAR, term VARCHAR, number INTEGER, documents INTEGER, occurrences BIGINT, capitalised BIGINT
);
