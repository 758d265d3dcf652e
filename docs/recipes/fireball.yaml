# A fireball at the densest crowd.
format: 2

skills:
  fireball:
    action: attack
    tick_cost: 1
    range: 6
    damage: 30
    area: 2
    friendly_fire: true
    criterion: most_enemies_nearby

# A battle that shows it.
characters:
  - {name: Mage, faction: blue, at: [-2, 0], skills: [fireball]}
  - {name: Scout, faction: red, at: [-4, 0], hp: 30, control: player}
armies:
  - {faction: red, count: 4, at: [3, -1], width: 2, hp: 30, control: player}
