name: omaha
description: Every Omaha starting hand against 1-5 random hands
seed: 1
grids:
  - kind: equity
    variants: omaha
    hands: all
    opponents: 1
    method: exact

  - kind: equity
    variants: omaha
    hands: all
    opponents: 2-5
    margin: 0.25%
