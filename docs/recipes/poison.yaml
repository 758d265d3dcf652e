# A dart that does 5 damage, and 4 more in each of the next three ticks.
conditions:
  poisoned: {hp_per_tick: -4}
skills:
  dart:
    action: attack
    tick_cost: 0
    range: 3
    damage: 5
    cooldown: 5
    applies: {condition: poisoned, ticks: 3}
characters:
  - {name: Assassin, faction: blue, at: [0, 0], skills: [dart]}
  - {name: Victim, faction: red, at: [3, 0], hp: 40, control: player}
