format: 2
name: The ogre's den
include: [rules.yaml]
data: {hint: "Kick the ogre as it winds up, and keep your squire alive."}
board: {blocked: [[0, -2], [0, 2]]}
characters:
  - {name: Hero, faction: good, at: [-1, 0], archetype: hero}
  - {name: Squire, faction: good, at: [-3, 1], archetype: squire}
  - {name: Ogre, faction: bad, at: [2, 0], archetype: ogre}
armies:
  - {faction: bad, archetypes: [bandit], count: 1, at: [3, -3], width: 1, arrives: 8, hp: 40}
