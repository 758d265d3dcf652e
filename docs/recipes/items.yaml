# Items and armour.
format: 2

stats: {attack: 10, armour: 0, pierce: 0}
skills:
  strike: {action: attack, range: 1, damage: attack}
conditions:
  armoured: {damage_taken: "amount * 100 / (100 + max(armour - other.pierce, 0))"}
  long-sword: {adds: {attack: 10}}
  war-pick: {adds: {pierce: 50}}
  breastplate: {adds: {armour: 100, max_hp: 50}}
rules: {passives: [armoured]}
archetypes:
  champion: {passives: [long-sword, long-sword, war-pick], skills: [strike]}
  tank: {passives: [breastplate]}

# A battle that shows it.
characters:
  - {name: Champion, faction: blue, at: [0, 0], archetype: champion}
  - {name: Tank, faction: red, at: [1, 0], archetype: tank, control: player}
