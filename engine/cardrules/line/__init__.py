"""What the Battle Line games share: formations, proofs, flags and their refusals."""
