"""For developers, not shipped. Run each as `python -m tools.NAME`."""
