"""The computer player's strategy."""
