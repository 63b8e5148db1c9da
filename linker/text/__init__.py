"""Folding, boundaries by script, term spotting and sentences."""
