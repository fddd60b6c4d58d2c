"""Where each tile lies, and pictures of things."""
