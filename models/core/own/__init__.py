"""Users' own methods: how they are written, described, loaded, and kept from doing harm."""
