// Run from the root: eslint -c bindings/eslint.config.js bindings examples/warband

import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/dist/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-shadow': 'error', 'no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  { files: ['**/test/**'], languageOptions: { globals: globals.node } },
];
