"""Tasks as a pupil meets them."""
