"""The short phrases in which a challenge states its goal or its question."""
