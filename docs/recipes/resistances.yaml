# Damage types and resistances.
format: 2

stats: {resist_blade: 0, resist_fire: 0}
skills:
  sword: {action: attack, range: 1, damage: 10, tags: [blade]}
  torch: {action: attack, range: 1, damage: 10, tags: [fire]}
conditions:
  resists:
    damage_taken_mult: 1 - if(skill.tagged(blade), resist_blade, 0) - if(skill.tagged(fire), resist_fire, 0)
rules: {passives: [resists]}
archetypes:
  skeleton: {stats: {resist_blade: 40%, resist_fire: -20%}}

# A battle that shows it.
characters:
  - {name: Skeleton, faction: red, at: [0, 0], archetype: skeleton, control: player}
  - {name: Knight, faction: blue, at: [1, 0], skills: [sword]}
  - {name: Peasant, faction: blue, at: [-1, 0], skills: [torch]}
