"""Cross-lingual link discovery."""
