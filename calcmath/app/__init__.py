"""The command line and the server that shows the notebooks as an app."""
