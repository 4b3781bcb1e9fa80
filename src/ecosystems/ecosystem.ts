import type { Dialect } from './dialect.js'
import type { InlineTests } from './inline-tests.js'
import type { TestForms } from './test-forms.js'

/** Words with spaces between them, which keeps the tables short. */
export type Words = string

export const wordsOf = (words: Words | undefined): string[] => (words ? words.split(' ') : [])

/** `image` is a container image, `tool` a package manager that a manifest asks for, and `jvm` goes by group id. */
export type Registry = 'npm' | 'python' | 'go' | 'cargo' | 'ruby' | 'php' | 'jvm' | 'nuget' | 'hex' | 'image' | 'tool'

/** How a tool shows itself to the inventory: by the packages that a manifest names, or by files. */
export interface Signs extends Partial<Record<Registry, Words>> {
  /** File names at any depth; each may hold one `*`. */
  readonly files?: Words
  /** Files or directories at the root. */
  readonly root?: Words
  /** A kind of workspace that the repository declares. */
  readonly workspace?: string
  /** A file at the root that holds only its version. */
  readonly versionFile?: string
}

/** The commands to advise. */
export type Usual = Partial<Record<'build' | 'test' | 'typecheck' | 'lint' | 'format', string>>

/** `privacy` draws a boundary with the compiler alone. `dependents` picks them from a workspace's graph. */
type Sentence = 'areas' | 'boundaries' | 'privacy' | 'lock' | 'dependents'
/** Words that name a tool or a rule. A command among them works without set-up. */
type Name = 'docs' | 'linter' | 'naming' | 'typeChecker'
export type Advice = Partial<Record<Sentence | Name, string>>

interface Subcommands {
  readonly program: string
  readonly own: Words
  /** A setting that makes the project's tasks its subcommands. */
  readonly openedBy?: readonly [file: string, key: string]
  /** What runs a script of package.json. */
  readonly run?: string
}

export interface ManagerEntry {
  /** The inventory lists those that have one. */
  readonly name?: string
  /** The usual one first. */
  readonly lockfiles?: Words
  /** Its lockfiles show it, unless this names other files. */
  readonly signs?: Signs
  /** The one to advise where a repository has none. Without this, the first is. */
  readonly isDefault?: true
  readonly frozenInstall?: string
  /** What comes before a program that it installed. */
  readonly exec?: string
  /** The command that puts it on a CI runner. */
  readonly bootstrap?: string
  /** The GitHub action that installs it, with a version of the ecosystem's first runtime. */
  readonly action?: string
  /** Its own dotted keys in the ecosystem's manifest. A `*` stands for every key. */
  readonly keys?: { readonly dependencies: Words; readonly scripts?: string; readonly description?: string }
  /** The command that takes a workspace's members by their dependencies. `…` stands for a script. */
  readonly inGraphOrder?: string
  /** For one that takes no other word for a script. */
  readonly subcommands?: Subcommands
  /** It replaces the ecosystem's where a repository uses this manager. */
  readonly advice?: Advice
}

export interface Manifest {
  /** Names, or `*.extension`. */
  readonly files: Words
  /** Without this, it both makes its directory an area and declares dependencies. */
  readonly only?: 'area' | 'dependencies'
  /** What shows a dependency, where the list is not read in full. */
  readonly declares?: RegExp
  /** What captures each dependency's name, where the manifest has no reader. */
  readonly lists?: readonly [Registry, RegExp]
}

/** What a file offers without a word of configuration. One that names no command offers the usual ones. */
export interface Offer extends Pick<Usual, 'build' | 'test'> {
  readonly file: RegExp
  /** The program that has no use without the file. */
  readonly needs?: RegExp
}

export interface Runtime {
  /** As CI actions, `.tool-versions` and mise call it; the first is ours. */
  readonly names: Words
  /** For people, where it is not the name of its ecosystem. */
  readonly title?: string
  /** Files that hold its version, besides those that hold any tool's. */
  readonly files?: Words
  /** Container images whose tag begins with its version. */
  readonly images?: Words
  /** True when a major version alone is one release line, as with Node 22 and unlike Python 3. */
  readonly majorIsPin?: boolean
  /** True when nothing reads its version files unless CI says so: what CI asks for then decides. */
  readonly ciDecides?: boolean
}

/** All that we know of a family: languages that share their tools. */
export interface EcosystemEntry {
  /** As in "the Node.js version". */
  readonly name: string
  /** The extensions of each. */
  readonly languages: Readonly<Record<string, Words>>
  /** An auxiliary family accompanies a program, and says little about the tools that build it. */
  readonly kind: 'compiled' | 'interpreted' | 'auxiliary'
  /** The languages whose compiler checks types. */
  readonly typed?: Words
  /** Each one's programs. Whatever else they do, they compile first, and all their test commands run the same tests. */
  readonly compilers?: readonly Words[]
  readonly manifests: readonly Manifest[]
  /** By id. Of several that a repository uses, the first decides. */
  readonly managers: Readonly<Record<string, ManagerEntry>>
  readonly runtimes: readonly Runtime[]
  readonly offers: readonly Offer[]
  readonly usual: Usual
  /** A static check that comes with the toolchain. */
  readonly builtInCheck?: string
  readonly advice: Advice
  /** Files of which an area must have one for `advice.boundaries` to fit. */
  readonly boundariesNeed?: Words
  /** Undefined when no file of the family is ever a test. */
  readonly testNames: RegExp | undefined
  readonly inlineTests?: InlineTests
  /** The skip, focus and retry forms of its test frameworks. */
  readonly skips: Dialect | undefined
  readonly tests?: TestForms
}

/** For a family of which little is known. */
export const NO_TOOLS = {
  name: 'toolchain',
  manifests: [],
  managers: {},
  runtimes: [],
  offers: [],
  usual: {},
  advice: {},
  testNames: undefined,
  skips: undefined,
} as const
