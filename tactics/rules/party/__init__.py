"""Heroes outside a battle."""
