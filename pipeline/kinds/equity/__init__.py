"""The `equity` kind: hands against opponents, by variant and board."""
