# Skirmishers and duellists meet in two deep blocks.
name: armies
board: {radius: 140}
max_ticks: 3000
rules: {marching: true, ties: alternating}
armies:
  - {faction: blue, archetypes: &mix [swordsman, brawler, spearman, lancer, cutthroat, archer], count: 5000, at: [-101, 3], width: 200}
  - {faction: red, archetypes: *mix, count: 5000, at: [101, -3], width: 200, mirrored: true}
