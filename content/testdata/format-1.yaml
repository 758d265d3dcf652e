# Every field of format 1. Later releases must load this file to the same content, so never edit it.
format: 1
name: every field
stock: false
include: [format-1-included.yaml]
seed: 18446744073709551615
max_ticks: 500
mirror: true
data: {level: 3, music: "drums <loud>", rewards: [1.5, true, null]}

board:
  radius: 6
  blocked: [[6, -6]]
  map: |2
      . . .
     . # # .
    . . . . .
     # . . .
      . . .

rules:
  max_slots: 8
  lookahead: 6
  opening_range: spear
  min_hit: 0
  max_hit: 90%
  balance_regen: 0.05
  faction_exclusive_skills: true
  ending: manual
  marching: true
  ties: alternating

factions:
  blue: {team: us, data: navy}
  green: {team: us}

skills:
  walk: {action: move, tick_cost: 1, distance: 2, behavior: towards, innate: true, max_instances: 2}
  post: {action: move, target: hex, at: [2, 1], behavior: away, enabled: false}
  fireball:
    name: Fire Ball
    action: attack
    tick_cost: 2
    stamina: 2.5
    cooldown: 3
    range: 5
    line_of_sight: true
    damage: 30
    area: 1
    friendly_fire: true
    homing: true
    push: 2
    applies: {condition: burning, ticks: 3}
    criterion: most_enemies_nearby
    triggers:
      - {scope: ally, tests: [{test: in_range, value: 5}, {test: hp_below, value: 0.3, not: true}], not: true}
      - {scope: enemy, test: channeling, skill: fireball, action: attack}
    filter: [{test: tagged, value: healer}, {test: has, value: burning, not: true}]
    data: {icon: flame}
  cut: {action: attack, time: 0.3, channels: [weapon, off_hand], reach: [mace, sabre], hit: 0.5, damage: 20, start: 0.2, moves: true}
  mend: {action: heal, tick_cost: 1, range: 3, healing: 0, applies: {condition: blessed, permanent: true}}
  rush: {action: charge, range: 3, distance: 3, damage: 10}
  trip: {action: interrupt, range: 1}
  ward: {action: guard, time: 0.4, channels: [concentration], defense: 0.3, outcome: warded}
  step:
    action: manoeuvre
    time: 0.2
    channels: [footwork]
    steps: -1
    propagate: false
    overlay: {to_hit: 0.05, damage_mult: 1.1, defense: -0.1}
    recover: 0.5
    always_available: true

conditions:
  burning: {hp_per_tick: -2, prevents: [heal, guard], data: [1, 2]}
  shaken: {when: {measure: balance, below: 0.5, above: 0.1}, to_hit: -0.1, exposed: 0.1, damage_mult: 0.9, guard_mult: 0, damage_taken_mult: 1.25}

outcomes:
  hit: {pressure: 0.1, control: 0.2, self_balance: 0.05, target_balance: -0.3}
  warded: {control: -0.1, data: clang}

archetypes:
  mage:
    hp: 60
    max_hp: 70
    stamina: 5
    max_stamina: 12
    stamina_regen: 0.5
    balance: 0.9
    control: auto
    tags: [healer]
    conditions: [{condition: blessed, permanent: true}]
    skills: [fireball, mend]
    data: robes

characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: mage, hp: 50}
  - name: Bo
    faction: red
    at: [1, 0]
    control: player
    conditions: [{condition: burning, ticks: 2}]
    skills:
      - {skill: fireball, triggers: [], filter: [], target: hex, at: [0, 2]}
      - {skill: cut, start: 0.7, criterion: lowest_hp, filter: {test: range_below, value: spear}}
      - {skill: step, target: enemy, enabled: false}
      - {skill: walk, behavior: away}
      - ward

armies:
  - {faction: green, archetypes: [mage], count: 3, at: [0, 5], width: 2, mirrored: true, skills: []}
  - {faction: red, count: 2, at: [3, -4], scatter: 1, arrives: 20, hp: 10}

engagements:
  - {between: [Ada, Bo], range: sabre, pressure: 0.9, control: 0}
