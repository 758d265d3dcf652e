# Choosing targets.
format: 2

skills:
  shoot: {action: attack, range: 5, damage: 20, prefer: "if(other.tagged(healer), 1, 0)"}
  mend: {action: heal, range: 5, healing: 5, prefer: 1 - other.hp / other.max_hp}
archetypes:
  priest: {tags: [healer], skills: [mend]}

# A battle that shows it.
characters:
  - {name: Sniper, faction: blue, at: [-2, 0], skills: [shoot]}
  - {name: Guard, faction: red, at: [0, 0], hp: 200, wounds: 150, control: player}
  - {name: Page, faction: red, at: [2, 0], hp: 20, wounds: 5, control: player}
  - {name: Priest, faction: red, at: [3, 0], hp: 60, archetype: priest}
