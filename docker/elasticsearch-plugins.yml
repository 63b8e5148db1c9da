# The official image installs these when it starts.
plugins:
  - id: analysis-kuromoji
  - id: analysis-nori
