"""Save slots, options, and files to export and import. Nothing here draws."""
