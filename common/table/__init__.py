"""One pipeline for every table: gestures become moves, and views become animated frames."""
