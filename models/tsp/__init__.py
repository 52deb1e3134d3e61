"""The laboratory of ant methods and knowledge transfer on the travelling salesman problem."""
