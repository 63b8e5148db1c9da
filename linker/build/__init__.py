"""From sources to an index."""
