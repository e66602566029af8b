"""The score pad: setting up and scoring this game when it is played with the real box."""
