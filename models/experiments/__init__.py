"""Many runs of any laboratory: planned, computed, stored, analysed and reported."""
