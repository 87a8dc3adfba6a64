"""Results for a person, and for a CI system."""
