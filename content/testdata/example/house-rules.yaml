skills: {thrust: {damage: 25}}
archetypes:
  guard: {hp: 120, skills: [advance, thrust, block]}
