"""Windows, screens and panels. Nothing here decides a rule: it asks tactics.rules and draws the answer."""
