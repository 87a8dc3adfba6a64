"""Rule-of-thumb players. They use the public API and their own view, and nothing of the search."""
