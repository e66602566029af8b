"""The list of people who play here."""
