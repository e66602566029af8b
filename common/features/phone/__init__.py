"""The screen that a host serves to phones. A headless host serves it too, so nothing here loads pygame."""
