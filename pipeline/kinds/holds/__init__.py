"""The `holds` kind: the exact value of ways to play video poker deals."""
