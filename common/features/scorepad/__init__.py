"""The score pad: setting up and scoring a game that is played with the real box."""
