# Every field of the ground. Later releases must load this file to the same content.
format: 2
stock: false
rules: {movement: routed, marching: false, targeting: any, cooldowns: always, walls: stop_all, footwork: summed, facing: true}

terrain:
  Forest: {symbol: f, cost: 2, costs: {Wood-Elf: 1, wagon: blocked}, grants: cover, blocks_sight: true, data: {sprite: 3}}
  water: {symbol: "~", cost: blocked, costs: {flier: 1}}
  rubble:

board:
  layout: odd_r
  outside: blocked
  map: |
    . . f f . ~ .
     . . f . . ~ .
    . # . . . . .
  hexes: {rubble: [[2, 0]]}
  inside: [{at: [7, 0], length: 2}]

conditions:
  cover: {exposed: -0.3}
  watchful: {zone: true, damage_mult: "if(other.angle >= 2 and not other.on(forest), 1.5, 1)"}

skills:
  breach: {action: cast, range: 3, leaves: Rubble, target: hex, at: [0, 2]}
  slip: {action: move, ignores_zones: true}
  shoot: {action: attack, range: 4, damage: 5, filter: {test: in_sight}}

archetypes:
  scout: {facing: north_east, squad: Left-Wing, passives: watchful, skills: [shoot, {skill: slip, target: enemies, behavior: away}]}

characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: scout}
  - {name: Hawk, faction: red, at: [5, 0], tags: flier, facing: west, skills: [breach, {skill: slip, target: allies}]}

armies:
  - {faction: blue, archetypes: scout, count: 3, at: [2, 2], scatter: 1, squad: left_wing}

orders:
  - {tick: 3, squad: left-wing, order: attack_move, at: [4, 2]}
  - {squad: left-wing, order: attack_move, at: [1, 0], within: 2}
  - {tick: 9, squad: left-wing, order: hold}
