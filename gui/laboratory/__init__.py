"""What the tabs of both laboratories share."""
