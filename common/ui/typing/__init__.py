"""Entering text: editing a line, composing Hangul, input methods, and keys on the screen."""
