"""One spot at a time: its equities, outs, made hands and ranges."""
