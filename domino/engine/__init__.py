"""The rules of the games. Standard library only; every value is immutable."""
