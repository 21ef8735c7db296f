"""What a battle is made of. Everything here is immutable, and nothing here holds a rule."""
