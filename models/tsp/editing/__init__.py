"""What the window does with maps: opening, previewing and changing them."""
