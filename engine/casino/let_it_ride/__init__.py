"""Let It Ride: three equal bets on five cards, two of which may be pulled back."""
