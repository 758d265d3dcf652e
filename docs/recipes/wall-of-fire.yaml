# Setting the ground on fire.
format: 2

terrain:
  fire: {cost: 3, grants: [scorched]}
skills:
  ignite: {action: cast, range: 5, area: 1, cooldown: 9, leaves: fire}
conditions:
  scorched: {hp_per_tick: -10}

# A battle that shows it.
characters:
  - {name: Mage, faction: blue, at: [-3, 0], skills: [ignite, {skill: move, enabled: false}]}
  - {name: Ogre, faction: red, at: [1, 0], control: player}
