"""The multiple-stack A* search, and its fast match."""
