# The same thing every tick, too far apart to draw.
name: standoff
max_ticks: 500
board: {radius: 2000}
skills:
  wave: {action: heal, range: 0, healing: 0, target: self}
characters:
  - {faction: blue, at: [-2000, 0], skills: [wave]}
  - {faction: red, at: [2000, 0], control: player}
