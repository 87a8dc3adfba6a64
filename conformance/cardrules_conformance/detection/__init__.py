"""Finding the options of an engine that plays its own rules, whatever it is sent."""
