"""Speed against other calculators, measured side by side. Run with `make bench`."""
