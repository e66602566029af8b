"""A shared computer: New guests, and the owner's page with its PIN."""
