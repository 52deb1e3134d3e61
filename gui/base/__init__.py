"""What all widgets share: the theme, translation and background tasks."""
