# Taking a position, and holding it.
format: 2

armies:
  - {faction: blue, archetypes: [brawler], count: 4, at: [-5, 0], width: 2, squad: vanguard}
orders:
  - {squad: vanguard, order: attack_move, at: [0, 0], within: 2}

# A battle that shows it.
max_ticks: 30
characters:
  - {name: Picket, faction: red, at: [-2, 0], hp: 20, control: player}
  - {name: Lookout, faction: red, at: [5, 0], control: player}
