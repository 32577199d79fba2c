"""Questions, marking and lesson files. Nothing here draws or stores."""
