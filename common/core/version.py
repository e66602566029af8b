"""The program's version, which is stated in pyproject.toml alone."""


def program_version() -> str:
    """The installed version. It is looked up only when asked for, since that would slow the launch."""
    from importlib import metadata

    try:
        return metadata.version("spring-table")
    except metadata.PackageNotFoundError:  # a copy of the source that was never installed
        return "0+unknown"
