# Terrain, facing, squads and routes.
format: 2
stock: false
rules: {facing: true}
factions: {blue: {team: west}, green: {team: west}}
terrain:
  forest: {symbol: f, cost: 2, grants: cover, blocks_sight: true}
  water: {symbol: w, cost: blocked}
  ash: {}
conditions: {cover: {exposed: -0.3}}
skills:
  walk: {action: move, innate: true}
  cut: {action: attack, range: 1, hit: 70%, damage: "if(other.angle >= 2, 30, 20)"}
  shoot: {action: attack, range: 4, damage: 10, line_of_sight: true}
  blaze: {action: attack, range: 5, damage: 30, area: 1, leaves: ash}
archetypes: {soldier: {skills: [cut]}, archer: {hp: 70, skills: [shoot]}}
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
  - {faction: blue, archetypes: [soldier, archer], count: 6, at: [0, 0], width: 2, squad: van}
  - {faction: green, archetypes: [soldier], count: 4, at: [-2, 4], width: 2}
  - {faction: red, archetypes: [soldier, archer], count: 8, at: [10, 0], width: 2, squad: guard}
orders:
  - {squad: guard, order: hold}
