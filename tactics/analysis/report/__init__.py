"""A study's results as terminal tables, JSON, CSV, or one self-contained HTML page."""
