"""Scoring runs as NTCIR CrossLink did, and measuring methods without judgements."""
