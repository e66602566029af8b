"""Ohanami on the screen."""
