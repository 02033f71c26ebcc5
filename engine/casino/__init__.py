"""Games against the house: video poker and Let It Ride."""
