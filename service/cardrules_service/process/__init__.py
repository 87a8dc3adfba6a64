"""Running the service: its ports, its processes and its settings."""
