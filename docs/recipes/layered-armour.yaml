# Layered armour.
format: 2

resources:
  plate: {max: 12}
conditions:
  layer-1-plate:
    damage_taken: amount - plate
    reactions: [{event: struck, effects: [{gain: {plate: -4}, to: self}]}]
  layer-2-padding: {damage_taken: amount * 75%}
archetypes:
  man-at-arms: {passives: [layer-1-plate, layer-2-padding]}

# A battle that shows it.
skills:
  mace: {action: attack, range: 1, damage: 20}
characters:
  - {name: Knight, faction: blue, at: [0, 0], archetype: man-at-arms, control: player}
  - {name: Ogre, faction: red, at: [1, 0], skills: [mace]}
