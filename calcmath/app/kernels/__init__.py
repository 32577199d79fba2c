"""The kernels that run pages: kept warm, lent to one page at a time, and wiped between."""
