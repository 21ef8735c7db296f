"""The program that synthesises the sounds."""
