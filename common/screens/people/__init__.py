"""Showing and choosing people, for every screen that seats somebody."""
