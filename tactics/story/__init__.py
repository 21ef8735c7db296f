"""Turns a battle's events into English text."""
