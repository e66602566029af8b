"""The live table, and what opens over it."""
