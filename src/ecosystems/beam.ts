import { SYNTAX } from '../parse/syntax.js'
import { ARGUMENT, skip } from './dialect.js'
import type { EcosystemEntry } from './ecosystem.js'
import { suite, test } from './test-forms.js'

export const beam = {
  name: 'Elixir',
  languages: { Elixir: 'ex exs', Erlang: 'erl' },
  kind: 'interpreted',
  compilers: ['mix'],
  manifests: [
    { files: 'mix.exs', declares: /\{:\w+, *(?:"|git)/, lists: ['hex', /^[ \t]*\{:(\w+),(?![^\n]{0,200}only:)/gm] },
    { files: 'rebar.config', declares: /\{deps, *\[\s*[^\s\]]/ },
  ],
  managers: {
    mix: {
      name: 'Mix',
      lockfiles: 'mix.lock',
      signs: { files: 'mix.exs' },
      frozenInstall: 'mix deps.get --check-locked',
    },
    rebar3: { lockfiles: 'rebar.lock' },
  },
  runtimes: [
    { names: 'elixir', images: 'elixir' },
    { names: 'erlang otp', title: 'Erlang', majorIsPin: true },
  ],
  offers: [{ file: /^mix\.exs$/, needs: /^mix$/ }],
  usual: { test: 'mix test', lint: 'mix credo', format: 'mix format --check-formatted' },
  builtInCheck: 'mix format --check-formatted',
  advice: { typeChecker: 'Dialyzer' },
  testNames: /_test\.exs$|_(?:tests|SUITE)\.erl$/,
  inlineTests: { hint: 'eunit.hrl', test: /^\w+_test_?\(\) *->/m },
  skips: {
    syntax: SYNTAX.beam,
    hint: /tag :?skip/,
    forms: [skip(/@(?:module|describe)?tag (?::skip\b|skip:(?! ?false))/, ARGUMENT)],
  },
  tests: {
    declarations: [
      suite(/^[ \t]{0,80}describe(?= ")/),
      test(/^[ \t]{0,80}(?:test|property)(?=[ (]")/),
      test(/^(\w{1,300}_test_?)\(\) {0,9}->/),
    ],
    collects: /_test\.exs$|\.erl$/,
    placeholder: /^test " {0,300}"$/,
    asserts: /\brefute/,
  },
} satisfies EcosystemEntry
