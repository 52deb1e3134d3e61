"""`focused-aq`: ants that re-route a few edges of the best tour, with Lin-Kernighan search."""
