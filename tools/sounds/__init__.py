"""Synthesises the effects and the music in assets/sounds: `python -m tools.sounds`."""
