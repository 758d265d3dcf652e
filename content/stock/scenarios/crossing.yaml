# Five hold a bridge and a ford against six, with zones of control and retaliation.
format: 2
name: crossing
stock: false
max_ticks: 200

terrain:
  river: {symbol: "~", cost: blocked}
  ford: {symbol: w, cost: 3, grants: wading}
  bridge: {symbol: "="}
  forest: {symbol: f, cost: 2, costs: {woodsman: 1}, grants: cover, blocks_sight: true}
  hill: {symbol: "^", cost: 2, grants: high-ground}

board:
  layout: odd_r
  map: |
    f f . . . . ~ . . f f . .
     f . . ^ . . ~ . . f . . .
    . . . ^ . . ~ . . . . # .
     . . . . . . = . . . . . .
    . # . . . . . ~ . . ^ . .
     . . . f f . ~ . . ^ ^ . .
    . . . f . . w w . . . . .
     . . . . . w w . f f . . .
    . . . . . ~ ~ . f f f . .

skills:
  march: {action: move, distance: 2}
  ride: {action: move, distance: 4}
  slip: {action: move, distance: 3, ignores_zones: true}
  # Blows land in the order of their strikes, so an arrow can fell an axeman before he swings.
  bow: {action: attack, range: 4, hit: 0.6, damage: 12, strikes: 0, cooldown: 2, homing: true, line_of_sight: true}
  lance: {action: attack, range: 1, hit: 0.7, damage: 18, strikes: 0.2}
  spear: {action: attack, range: 1, hit: 0.65, damage: 12, strikes: 0.4}
  knife: {action: attack, range: 1, hit: 0.75, damage: 10, strikes: 0.6}
  axe: {action: attack, range: 1, hit: 0.65, damage: 20, strikes: 0.8}

conditions:
  cover: {exposed: -0.25}
  high-ground: {to_hit: 0.15}
  wading: {exposed: 0.2, to_hit: -0.15}
  # An enemy's move ends on the first hex next to one who holds the line.
  holding-the-line: {zone: true}
  # Once a tick, a spearman strikes back at whoever attacks from the next hex.
  retaliation:
    reactions: [{event: attacked, cooldown: 1, if: distance == 1, effects: [{use: spear}]}]

archetypes:
  spearman: {hp: 80, passives: [holding-the-line, retaliation], skills: [{skill: spear, criterion: lowest_hp}, march]}
  axeman: {hp: 80, passives: [holding-the-line], skills: [{skill: axe, criterion: lowest_hp}, march]}
  rider: {hp: 60, skills: [{skill: lance, criterion: lowest_hp}, ride]}
  scout: {hp: 40, tags: [woodsman], skills: [{skill: knife, criterion: lowest_hp}, {skill: slip, prefer: "if(other.tagged(archer), 1, 0)"}]}
  archer:
    hp: 30
    tags: [archer, woodsman]
    skills:
      - {skill: bow, criterion: lowest_hp}
      - knife
      - {skill: march, triggers: [{scope: enemy, tests: [{test: in_range, value: 4}, {test: in_sight}], not: true}]}

characters:
  - {name: Ada, faction: blue, at: [1, 3], archetype: spearman, squad: bridge-guard}
  - {name: Bram, faction: blue, at: [0, 6], archetype: spearman, squad: ford-guard}
  - {name: Cleo, faction: blue, at: [2, 2], archetype: archer, squad: bows}
  - {name: Dov, faction: blue, at: [1, 5], archetype: archer, squad: bows}
  - {name: Edda, faction: blue, at: [-3, 7], archetype: rider, squad: reserve}
  - {name: Rolf, faction: red, at: [9, 3], archetype: axeman}
  - {name: Sif, faction: red, at: [7, 7], archetype: axeman, squad: waders}
  - {name: Tova, faction: red, at: [10, 4], archetype: axeman}
  - {name: Ulf, faction: red, at: [10, 3], archetype: archer}
  - {name: Vika, faction: red, at: [7, 8], archetype: scout, squad: waders}
  - {name: Wulf, faction: red, at: [8, 7], archetype: archer, squad: waders}

orders:
  - {tick: 0, squad: bridge-guard, order: move, at: [4, 3]}
  - {tick: 0, squad: ford-guard, order: move, at: [2, 6]}
  - {tick: 0, squad: bows, order: hold}
  - {tick: 0, squad: reserve, order: hold}
  - {tick: 0, squad: waders, order: attack_move, at: [2, 7]}
  - {tick: 4, squad: reserve, order: free}
  - {tick: 6, squad: waders, order: free}
  - {tick: 10, squad: bridge-guard, order: free}
  - {tick: 10, squad: ford-guard, order: free}
  - {tick: 10, squad: bows, order: free}
