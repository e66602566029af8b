"""The real window as a screen reader meets it on Linux."""
