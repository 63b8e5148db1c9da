"""From a document to ranked links: candidates, evidence, methods and the language step."""
