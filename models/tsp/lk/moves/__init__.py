"""The moves that shorten a tour: Lin-Kernighan chains and edge assembly."""
