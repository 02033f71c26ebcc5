name: low-pair
description: Dealt a low pair beside a high card, hold the pair alone or the high card too?
seed: 1
grids:
  # To ask about other hands, change `dealt` and `holds`. They take the words of strategy files.
  - &question
    kind: strategies
    games: jacks-or-better-9-6
    dealt: [low pair with a high card, no two pair, no three of a kind]
    holds: [low pair, low pair with a high card]

  - <<: *question
    kind: sessions
    sessions: 1000
    hands: 1000
