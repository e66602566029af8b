"""Ohanami: drafting numbered cards into three gardens."""
