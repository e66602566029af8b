"""What a screen reader is told about the window."""
