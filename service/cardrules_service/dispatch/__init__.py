"""Between a port and the calls: where and when each call runs, its metrics and its log."""
