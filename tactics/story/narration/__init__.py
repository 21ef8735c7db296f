"""One line of text for each event worth telling."""
