"""One module a command, each with `add_arguments` and `run`; and what they share."""
