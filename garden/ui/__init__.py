"""Spring Garden on the screen."""
