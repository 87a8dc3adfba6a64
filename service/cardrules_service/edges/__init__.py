"""The transports: each turns bytes into a call on the referee, and its answer into bytes."""
