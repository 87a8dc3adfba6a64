"""Game records: reading them from files, and playing them. See docs/records.md."""
