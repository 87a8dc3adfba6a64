"""One fault in an engine differs in hundreds of answers. This finds which belong together."""
