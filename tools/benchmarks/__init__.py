"""Measures the bots' strength, the review's judgement, the network's endurance and the program's speed."""
