"""A round with tiles to pick and lay: what the table and the challenges share."""
