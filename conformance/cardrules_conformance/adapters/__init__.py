"""Ways to reach the engine that is checked: a process, a URL, or a copy of this API."""
