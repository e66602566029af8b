"""Everybody's past games."""
