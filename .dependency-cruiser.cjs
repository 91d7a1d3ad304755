const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('resolvable', {}, { couldNotResolve: true }),
    forbid('no-development-packages', {}, { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] }),
    forbid(
      'rulings-are-pure',
      { path: '^src/(engine|systems)/' },
      {
        pathNot: '^src/(engine|systems)/|^node_modules/(ajv|@sinclair/typebox|fastest-levenshtein|pure-rand)/|^crypto$',
      },
    ),
    forbid('engine-knows-no-game', { path: '^src/engine/' }, { path: '^src/systems/' }),
    forbid('no-game-imports-another', { path: '^src/systems/([^/]+)/' }, { path: '^src/systems/(?!$1/)' }),
    forbid('games-come-from-the-list', { pathNot: '^src/systems/' }, { path: '^src/systems/[^/]+/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
