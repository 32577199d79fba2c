"""Building the Windows download. It needs uv and micromamba, and does not need Windows."""
