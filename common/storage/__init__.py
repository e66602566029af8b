"""The stores that the profile database replaces."""
