"""New guests: making a shared computer ready for the next party."""
