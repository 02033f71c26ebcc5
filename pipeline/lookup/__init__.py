"""Stored answers, found for any cards without computing anything."""
