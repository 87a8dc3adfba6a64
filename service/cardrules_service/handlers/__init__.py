"""One handler for each call. A handler takes a request message and knows no transport."""
