"""Forms, dialogs and widgets that both the menus and the battle screens use."""
