"""What a game provides for the window: its manifest, and the shape of each part that it names."""
