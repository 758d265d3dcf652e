# Terrain, a zone, facing, orders, changed ground, and two who can't get where they are going.
format: 2
name: ground
stock: false
max_ticks: 8
rules: {facing: true}
terrain:
  forest: {symbol: f, cost: 2, costs: {elf: 1}, grants: cover}
  water: {symbol: w, cost: blocked}
  ash: {}
board:
  layout: odd_r
  map: |
    . . . . . . . w .
     . . . . . . w . .
    # # # # # # # w w
     . f . . . . . . .
    # # # # # # # # #
skills:
  ride: {action: move, distance: 4}
  walk: {action: move}
  burn: {action: cast, range: 3, area: 1, cooldown: 20, target: hex, at: [1, 0], leaves: ash}
conditions:
  cover: {exposed: -0.2}
  watchful: {zone: true}
characters:
  - {name: Rider, faction: blue, at: [0, 0], squad: horse, skills: [ride]}
  - {name: Mage, faction: blue, at: [0, 1], skills: [burn]}
  - {name: Walker, faction: blue, at: [-1, 3], skills: [{skill: walk, target: hex, at: [6, 3]}]}
  - {name: Idler, faction: blue, at: [2, 3]}
  - {name: Guard, faction: red, at: [3, 1], passives: [watchful]}
  - {name: Hermit, faction: red, at: [7, 1], skills: [walk]}
orders:
  - {tick: 0, squad: horse, order: hold}
  - {tick: 2, squad: horse, order: move, at: [6, 0]}
