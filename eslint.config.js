const js = require('@eslint/js');
const { defineConfig, globalIgnores } = require('eslint/config');
const globals = require('globals');
const typescript = require('typescript-eslint');

const unused = ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_' }];

module.exports = defineConfig(
    globalIgnores(['**/target/', '**/node_modules/', '**/generated.d.ts']),
    js.configs.recommended,
    {
        languageOptions: { globals: globals.browser },
        rules: { 'no-unused-vars': unused },
    },
    {
        files: ['**/*.ts'],
        extends: [typescript.configs.recommended],
        rules: { 'no-unused-vars': 'off', '@typescript-eslint/no-unused-vars': unused },
    },
    {
        // They describe a loosely typed API, in parts that merge with the generated one.
        files: ['crates/nucifera/templates/types/*.d.ts'],
        rules: Object.fromEntries(['explicit-any', 'unsafe-function-type', 'empty-object-type', 'unsafe-declaration-merging', 'unused-vars', 'misused-new']
            .map(rule => [`@typescript-eslint/no-${rule}`, 'off'])),
    },
    {
        name: 'play tests',
        files: ['**/tests/**/*.js', '**/bench/**/*.js'],
        languageOptions: { sourceType: 'commonjs', globals: { cc: 'readonly', sp: 'readonly', dragonBones: 'readonly' } },
    },
    {
        files: ['tests/conformance/{cases,projects}/classic/**/*.js'],
        languageOptions: {
            sourceType: 'script',
            globals: Object.fromEntries('module ccui ccs say put look talking order undeclared resources'.split(' ').map(name => [name, 'writable'])),
        },
        // Its scripts share one sloppy scope.
        rules: { 'no-redeclare': 'off', 'no-octal': 'off', 'no-unused-vars': 'off' },
    },
    {
        files: ['tests/creator-1/tests/*.js'],
        languageOptions: { globals: { same: 'readonly', box: 'readonly' } },
    },
    {
        // The cases open with the same few helpers, whether or not they need them all.
        files: ['tests/conformance/cases/**/*.js'],
        rules: { 'no-unused-vars': 'off' },
    },
    {
        files: ['bench/**/*.mjs', 'tests/types/*.mjs'],
        languageOptions: { globals: globals.node },
    },
    {
        files: ['bench/reference/**/*.js'],
        languageOptions: { globals: { __reference: 'readonly' } },
    },
    {
        files: ['eslint.config.js', 'tests/web/*.js', 'bench/reference/*.js', 'bench/reference/lib/*.js'],
        languageOptions: { sourceType: 'commonjs', globals: globals.node },
    },
);
