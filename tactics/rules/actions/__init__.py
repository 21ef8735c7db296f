"""The Action Quarter: spells, locks, potions and repairs."""
