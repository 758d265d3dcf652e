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
  stab: {hit: 0.6}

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
  # A duellist regains the stamina for all its usual cards, so none starves another.
  swordsman:
    stamina_regen: 5
    skills:
      - {skill: move, triggers: [{scope: enemy, test: in_range, value: 1, not: true}]}
      - {skill: advance, target: enemy, filter: {test: range_above, value: longsword}}
      - {skill: retreat, target: enemy, filter: {test: range_below, value: mace}}
      - thrust
      - {skill: parry, start: 0.3}
      - block
      - hold
  spearman:
    skills:
      - {skill: move, triggers: [{scope: enemy, test: in_range, value: 1, not: true}]}
      - {skill: disengage, target: enemy, filter: {test: range_below, value: sabre}}
      - {skill: advance, target: enemy, filter: {test: range_above, value: spear}}
      - {skill: spear-thrust, start: 0.6, filter: {test: range_below, value: near}}
      - {skill: stab, start: 0.6}
      - parry
      - hold
  cutthroat:
    stamina_regen: 5
    skills:
      - {skill: move, triggers: [{scope: enemy, test: in_range, value: 1, not: true}]}
      - {skill: lunge, target: enemy, filter: {test: range_above, value: sabre}}
      - {skill: advance, target: enemy, filter: {test: range_above, value: mace}}
      - stab
      - stab
      - stab
      - hold
