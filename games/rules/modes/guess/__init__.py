"""Draw & guess."""
