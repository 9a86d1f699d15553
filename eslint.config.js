import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build*/'] },
  js.configs.recommended,
  { ignores: ['server/web/**'], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ['**/*.cjs'], languageOptions: { globals: globals.node } },
  // A browser test hands functions to the page.
  {
    files: ['server/web/**', 'tests/blackbox/{browser,soak}/**', 'tests/blackbox/support/browser*.js'],
    languageOptions: { globals: globals.browser },
  },
  {
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
];
