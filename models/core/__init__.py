"""What every laboratory shares: settings, errors, storage, and the engine interface."""
