"""The adventure's files: episodes, bare text grids, their checks, and the importer of the original games."""
