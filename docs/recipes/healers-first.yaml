# Shoot the healers first, and anyone else when none is in range.
skills:
  shoot: {action: attack, tick_cost: 0, range: 5, damage: 20, max_instances: 2}
characters:
  - name: Sniper
    faction: blue
    at: [-2, 0]
    skills:
      - {skill: shoot, filter: {test: tagged, value: healer}}
      - shoot
  - {name: Guard, faction: red, at: [0, 0], hp: 60, skills: [light-punch]}
  - {name: Priest, faction: red, at: [3, 0], hp: 60, tags: [healer], skills: [heal]}
