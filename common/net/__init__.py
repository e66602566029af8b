"""A table on the network: its host, its guests, and what they say to each other."""
