"""What the Battle Line games share: formations, proofs, flags, and the words for them."""
