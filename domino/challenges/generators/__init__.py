"""Questions made from a seed, for practice and for worksheets."""
