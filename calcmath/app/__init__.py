"""The server that shows the notebooks as an app."""
