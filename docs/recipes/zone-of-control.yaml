# Zones of control.
format: 2

skills:
  move: {distance: 4}
  slip: {extends: move, ignores_zones: true, innate: false}
conditions:
  watchful: {zone: true}
rules: {passives: [watchful]}

# A battle that shows it.
characters:
  - {name: Guard, faction: blue, at: [0, 0], control: player}
  - {name: Rider, faction: red, at: [-2, 1], skills: [{skill: move, target: hex, at: [2, 1]}]}
  - {name: Thief, faction: red, at: [-1, -1], skills: [{skill: slip, target: hex, at: [3, -1]}]}
max_ticks: 10
