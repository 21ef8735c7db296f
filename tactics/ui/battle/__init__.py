"""The screens on which a battle is fought or watched."""
