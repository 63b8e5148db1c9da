"""The default method: its features, its model, and how it is trained."""
