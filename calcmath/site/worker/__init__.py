"""What runs in the browser's Python, in place of the server and its kernels."""
