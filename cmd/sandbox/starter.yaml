# A first scenario. Play it, change something, and play it again:
#
#   sandbox run scenario.yaml      tells the battle
#   sandbox serve scenario.yaml    shows it, and replays it each time you save
#   sandbox check scenario.yaml    finds mistakes
#   sandbox list                   shows the stock skills, conditions and archetypes
#
# For completion in an editor, run `sandbox schema > fray.schema.json`, and start this file with
# the comment "yaml-language-server: $schema=fray.schema.json".
format: 2
name: first fight
seed: 1           # the same seed always gives the same battle
max_ticks: 200    # a tick is a second

# A hex is [q, r]: q grows to the east, and r to the south-east.
# The middle of the map is [0, 0]. A # is a wall, and other marks are terrain.
board:
  map: |2
        . . . . .
       . . f . . .
      . . f . . . .
     . . . . # . . .
    . . . . . . . . .
     . . . # . . . .
      . . . . f . .
       . . . f . .
        . . . . .

terrain:
  forest: {symbol: f, cost: 2, grants: cover}

skills:
  # An id that the stock has changes just the fields that you name.
  thrust: {damage: 25}
  # A new id makes a new skill. This one winds up for a tick, then flies at its target.
  poison-dart:
    action: attack
    tick_cost: 1
    range: 3
    homing: true
    damage: 3 + roll(1, 4)    # a formula can stand for a number
    cooldown: 3
    applies: {condition: poisoned, ticks: 3}

conditions:
  poisoned: {hp_per_tick: -4}
  cover: {damage_taken_mult: 0.75}
  # A reaction answers an event with effects.
  thorns:
    reactions: [{event: struck, if: distance == 1, effects: [{damage: amount * 25%}]}]

archetypes:
  hunter:
    hp: 80
    # Each tick, a character tries its skills from the top.
    skills:
      # Triggers say when: run if an enemy is adjacent.
      - {skill: dash, triggers: [{scope: enemy, test: in_range, value: 1}]}
      # A filter and a criterion say at whom: the healthiest enemy that isn't poisoned yet.
      - skill: poison-dart
        filter: {test: has, value: poisoned, not: true}
        criterion: highest_hp
      - ranged-attack
      - move

characters:
  - {name: Ada, faction: blue, at: [-3, 0], archetype: swordsman, hp: 150, passives: [thorns]}
  - {name: Bo, faction: blue, at: [-4, 2], archetype: hunter}

# An army places many at once, in ranks (width) or at random (scatter).
armies:
  - {faction: red, archetypes: [brawler, cutthroat], count: 3, at: [3, -1], scatter: 1, hp: 60}
