name: best-holds
description: The best hold and its exact value for every suit-distinct deal of five video poker games
grids:
  - kind: holds
    games:
      - jacks-or-better-9-6
      - bonus-8-5
      - double-double-bonus-9-6
      - deuces-wild-full-pay
      - joker-wild-kings
    deals: all
    holds: best
