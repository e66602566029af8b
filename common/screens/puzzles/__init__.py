"""Endings to solve."""
