"""The class report: what was handed in, whose it is, and how the class got on."""
