"""The widgets. Each sends the browser what to draw and hears what the player did."""
