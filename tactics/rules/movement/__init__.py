"""The Movement Quarter: routes, walking, doors, equipment and horses."""
