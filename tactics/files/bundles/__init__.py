"""A bundle is a zip of one file to open and all that it needs. Nothing here depends on what that file is."""
