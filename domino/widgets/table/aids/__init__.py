"""Add-ons to the table. Those that need NumPy import what does when it is wanted."""
