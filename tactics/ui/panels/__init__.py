"""The panels round the board. Each is given a view's state or plain values, never a battle."""
