"""What a question can ask for, by subject."""
