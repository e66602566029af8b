"""Continue: the games, score pads and network seats that are waiting."""
