"""The table: what a view looks like, and what a gesture means."""
