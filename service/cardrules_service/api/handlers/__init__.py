"""One handler for each call. A handler answers a request message, and knows no transport."""
