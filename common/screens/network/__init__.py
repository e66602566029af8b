"""Hosting a table, and joining one."""
