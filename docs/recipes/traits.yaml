# A trait that needs three of a kind.
format: 2

conditions:
  knightly: {if: "allies(all, knight) >= 2", damage_taken: amount - 4}
archetypes:
  knight: {tags: [knight], passives: [knightly]}

# A battle that shows it.
characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: knight, control: player}
  - {name: Bo, faction: blue, at: [-3, 0], archetype: knight, control: player}
  - {name: Cy, faction: blue, at: [-4, 0], archetype: knight, control: player}
  - {name: Ogre, faction: red, at: [1, 0], skills: [light-punch]}
