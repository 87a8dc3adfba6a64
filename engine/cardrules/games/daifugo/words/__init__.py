"""What a newcomer and a screen are told."""
