name: casino
description: A little of each casino game
seed: 1
grids:
  - kind: strategies
    games: [jacks-or-better-9-6, jacks-or-better-8-5]

  - kind: strategies
    games: jacks-or-better-9-6
    strategies: [simple, strategies/marked-up.yaml]

  - kind: sessions
    games: jacks-or-better-9-6
    dealt: [low pair with a high card, no two pair, no three of a kind]
    holds: [low pair, low pair with a high card]
    sessions: 100
    hands: 200

  - kind: ruin
    games: jacks-or-better-9-6
    bankrolls: [160, 400]
    hands: 1600
    cashback: [0%, 1%]

  - kind: strategies
    games: let-it-ride
    strategies: [optimal, never-ride]
    bonus: [none, stake-kept]

  - kind: sessions
    games: let-it-ride
    strategies: [optimal, never-ride]
    sessions: 100
    hands: 50
