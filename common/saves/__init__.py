"""The files beside the profile: settings, games in progress and seat tokens."""
