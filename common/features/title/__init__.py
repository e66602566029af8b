"""The title screen, which leads to everything else."""
