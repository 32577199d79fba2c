"""The static site: the app's own pages, with Python in a worker where the app has a server."""
