"""Learn dominoes."""
