"""A map and its figures as a PDF to print."""
