"""What the pages of both casino games share."""
