"""What both games share. Nothing here knows the rules of either."""
