"""Importing the files of the releases that had no profile database. Nothing else knows those files."""

from common.profile.importer.folder import import_folder, is_needed, put_originals_away

__all__ = ["import_folder", "is_needed", "put_originals_away"]
