"""The app as a desktop program: started by a double click, with no terminal."""
