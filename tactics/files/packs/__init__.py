"""Content packs: the rule tables as TOML."""
