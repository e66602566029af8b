"""Phones in Chromium play whole games at random, and meet every mishap that a phone can."""
