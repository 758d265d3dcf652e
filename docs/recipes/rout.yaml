# Morale and a rout.
format: 2

resources:
  morale: {max: 100, regen: 2}
skills:
  flee: {action: move, tick_cost: 0, behavior: away, target: enemies, if: has(routed)}
conditions:
  mortal:
    reactions:
      - {event: damaged, effects: [{gain: {morale: -amount}, to: self}]}
      - {event: ally_death, within: 2, effects: [{gain: {morale: -40}, to: self}]}
  routed: {when: "morale < if(has(routed), 50, 30)"}
archetypes:
  levy: {passives: [mortal], skills: [flee, light-punch]}

# A battle that shows it.
max_ticks: 40
characters:
  - {name: Ogre, faction: red, at: [0, 0], hp: 500, skills: [{skill: light-punch, criterion: lowest_hp}, {skill: move, enabled: false}]}
  - {name: Hob, faction: blue, at: [0, 1], archetype: levy, hp: 10}
  - {name: Tib, faction: blue, at: [1, -1], archetype: levy, hp: 10}
  - {name: Wat, faction: blue, at: [1, 0], archetype: levy}
