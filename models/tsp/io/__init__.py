"""Maps and tours in files, and the maps that an experiment names."""
