"""The calls: bytes in, bytes out. They know no transport."""
