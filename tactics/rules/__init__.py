"""The rules. `engine.prompt` says what is awaited, and `engine.step` carries out a command."""
