# What format 2 changes in the stock. Its board and rules are the defaults even with stock: false.
board:
  outside: blocked
rules:
  movement: routed
  marching: true
  ties: fair
  targeting: usable
  cooldowns: always
  resolution: by_beat
  walls: stop_all
  footwork: contested

skills:
  ranged-attack: {tags: [missile], homing: true, line_of_sight: true}

# These belong to close combat, so they leave alone a blow from afar, and a missile at any distance.
conditions:
  stationary:
    exposed: if(distance > 1 or skill.tagged(missile), 0, 0.1)
  unbalanced:
    to_hit: if(distance > 1 or skill.tagged(missile), 0, -0.1)
    exposed: if(distance > 1 or skill.tagged(missile), 0, 0.15)
  pressured:
    guard_mult: if(skill.tagged(missile), 1, 0.85)
  weapon_bound:
    guard_mult: if(skill.tagged(missile), 1, 0.7)
  flanked:
    exposed: if(distance > 1 or skill.tagged(missile), 0, 0.1)

archetypes:
  archer:
    skills:
      - dash
      - ranged-attack
      - {skill: move, triggers: [{scope: enemy, tests: [{test: in_range, value: 4}, {test: in_sight}], not: true}]}
