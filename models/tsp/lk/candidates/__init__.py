"""Candidate edges by alpha-nearness (Helsgaun, 2000), and regions of the map."""
