name: let-it-ride
description: Four ways to play Let It Ride, with and without the bonus bet, with sessions and ruin
seed: 1
grids:
  - &players
    kind: strategies
    games: let-it-ride
    strategies: [optimal, always-ride, never-ride, paying-hands-only]
    bonus: [none, stake-kept, stake-returned]
    base_bet: 5

  - <<: *players
    kind: sessions
    sessions: 2000
    hands: 200

  - kind: ruin
    games: let-it-ride
    strategies: [optimal, always-ride, never-ride, paying-hands-only]
    bankrolls: 10-200 by 10
    hands: [50, 200, 800]
