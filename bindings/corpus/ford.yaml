# Terrain, facing, squads and routes.
format: 2
rules: {facing: true}
factions: {blue: {team: west}, green: {team: west}}
terrain:
  forest: {symbol: f, cost: 2, grants: cover, blocks_sight: true}
  water: {symbol: w, cost: blocked}
  ash: {}
conditions: {cover: {exposed: -0.3}}
skills: {blaze: {action: attack, range: 5, damage: 30, area: 1, leaves: ash}}
board:
  layout: odd_r
  map: |
    . . . . f f w . . . . .
     . . . . f . w . . # . .
    . . . . . . . . . # . .
     . . . . . . w . f . . .
    . . . . . . w . f f . .
     . . . . . . w . . . . .
armies:
  - {faction: blue, archetypes: [swordsman, archer], count: 6, at: [0, 0], width: 2, squad: van}
  - {faction: green, archetypes: [lancer], count: 4, at: [-2, 4], width: 2}
  - {faction: red, archetypes: [brawler, archer], count: 8, at: [10, 0], width: 2, squad: guard}
orders:
  - {squad: guard, order: hold}
