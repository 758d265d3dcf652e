# Cover, and hiding in a forest.
format: 2

terrain:
  forest: {symbol: f, cost: 2, costs: {elf: 1}, grants: [cover]}
skills:
  bow: {action: attack, range: 4, hit: 70%, damage: 10}
conditions:
  cover: {exposed: -30%}
  ambush: {if: on(forest) and enemies(1) == 0, untargetable: true}
archetypes:
  ranger: {tags: [elf], passives: [ambush]}

# A battle that shows it.
board:
  layout: odd_r
  map: |
    . . . f f
     . . . f f
characters:
  - {name: Archer, faction: red, at: [0, 0], skills: [bow]}
  - {name: Ranger, faction: blue, at: [3, 0], archetype: ranger, control: player}
  - {name: Woodsman, faction: blue, at: [4, 0], control: player}
