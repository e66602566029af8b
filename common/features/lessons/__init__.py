"""Lessons, rules pages and introductions."""
