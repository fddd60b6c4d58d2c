"""The servers, and the settings, extension and template that they are given."""
