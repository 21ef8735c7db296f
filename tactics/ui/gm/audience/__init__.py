"""The audience's window, which shows what one side can see."""
