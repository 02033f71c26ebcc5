"""Video poker: five cards, any of which may be exchanged once."""
