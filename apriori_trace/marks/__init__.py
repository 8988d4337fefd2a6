"""What pictures are made of: chips, dots, lists, tables and the lattice. They know no step."""
