"""One folder for each feature: its model, which needs no window, and its screens."""
