# Critical hits.
format: 2

stats: {crit: 25}
conditions:
  lucky: {damage_mult: "if(roll(1, 100) <= crit, 2, 1)"}
rules: {passives: [lucky]}

# A battle that shows it.
characters:
  - {name: Rogue, faction: blue, at: [0, 0], skills: [light-punch]}
  - {name: Giant, faction: red, at: [1, 0], hp: 5000, control: player}
