"""What figures notice, and what each side may know."""
