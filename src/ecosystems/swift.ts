import { SYNTAX } from '../parse/syntax.js'
import { ARGUMENT, REQUIREMENT, STRICT, skip } from './dialect.js'
import type { EcosystemEntry } from './ecosystem.js'
import { CLASS, METHOD, test } from './test-forms.js'

export const swift = {
  name: 'Swift',
  languages: { Swift: 'swift' },
  kind: 'compiled',
  typed: 'Swift',
  compilers: ['swift'],
  manifests: [
    { files: 'Package.swift', declares: /\.package\(/ },
    { files: 'Podfile', only: 'dependencies', declares: /^[ \t]*pod /m },
  ],
  managers: {
    swiftpm: {
      name: 'Swift Package Manager',
      lockfiles: 'Package.resolved',
      signs: { files: 'Package.swift' },
      frozenInstall: 'swift build --force-resolved-versions',
    },
    cocoapods: { name: 'CocoaPods', lockfiles: 'Podfile.lock', signs: { files: 'Podfile' } },
  },
  runtimes: [
    { names: 'swift', files: '.swift-version', images: 'swift' },
    { names: 'xcode', title: 'Xcode', files: '.xcode-version', majorIsPin: true },
  ],
  offers: [{ file: /^Package\.swift$/ }],
  usual: { build: 'swift build', test: 'swift test', lint: 'swiftlint --strict', format: 'swiftformat --lint .' },
  advice: { linter: 'SwiftLint' },
  testNames: /Tests?\.swift$/,
  skips: {
    syntax: SYNTAX.swift,
    hint: /XCTSkip|\.disabled/,
    forms: [
      skip(/\bthrow XCTSkip\b/),
      skip(/\bXCTSkipIf\b|@(?:Test|Suite)\([^()]{0,200}?\.disabled\b/, ARGUMENT),
      skip(/\bXCTSkipUnless\b/, REQUIREMENT),
    ],
  },
  tests: {
    declarations: [CLASS, test(/^[ \t]{0,80}(?:@\w{1,40} |public )?func (test\w{0,300})\(\)/), test(/@Test\b/, METHOD)],
    disables: [skip(/\b(?:XCTExpectFailure|withKnownIssue)\b/, STRICT)],
    asserts: /\bXCT(?:Assert|Fail|Unwrap)|#(?:expect|require)\(/,
    weak: /\bXCTAssert(?:NotNil\(|True\(true)/,
  },
} satisfies EcosystemEntry
