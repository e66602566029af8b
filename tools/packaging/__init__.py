"""Builds the wheel and the bundle, and tries the Windows build under Wine."""
