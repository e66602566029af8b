"""Scripts for developers, which are not shipped. Run one as `python tools/run.py tool NAME`.

NAME is a module's path below this folder, such as `monkey` or `benchmarks.window`.
"""
