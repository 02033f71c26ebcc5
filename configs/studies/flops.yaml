name: flops
description: Every hold'em hand on every flop against a random hand, exactly
grids:
  - kind: equity
    hands: all
    boards: all-flops
    method: exact
