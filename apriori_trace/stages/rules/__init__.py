"""Making and ranking rules. These stages follow the search of any algorithm."""
