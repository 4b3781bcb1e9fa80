import type { Tool } from './tool.js'
import { C } from './tools/c.js'
import { DOCS } from './tools/docs.js'
import { DOTNET } from './tools/dotnet.js'
import { ELIXIR } from './tools/elixir.js'
import { GENERAL } from './tools/general.js'
import { GO } from './tools/go.js'
import { HCL } from './tools/hcl.js'
import { JAVASCRIPT_BUILDS } from './tools/javascript-builds.js'
import { JAVASCRIPT_PACKAGES } from './tools/javascript-packages.js'
import { JAVASCRIPT_STATIC } from './tools/javascript-static.js'
import { JAVASCRIPT_TESTS } from './tools/javascript-tests.js'
import { JVM } from './tools/jvm.js'
import { PHP } from './tools/php.js'
import { PYTHON } from './tools/python.js'
import { PYTHON_PACKAGES } from './tools/python-packages.js'
import { RUBY } from './tools/ruby.js'
import { RUST } from './tools/rust.js'
import { SHELL } from './tools/shell.js'
import { SWIFT } from './tools/swift.js'

export const TOOLS: readonly Tool[] = [
  JAVASCRIPT_TESTS,
  JAVASCRIPT_STATIC,
  JAVASCRIPT_BUILDS,
  JAVASCRIPT_PACKAGES,
  PYTHON,
  PYTHON_PACKAGES,
  GO,
  RUST,
  JVM,
  RUBY,
  PHP,
  DOTNET,
  SWIFT,
  ELIXIR,
  C,
  SHELL,
  DOCS,
  GENERAL,
  HCL,
].flat()

const BY_ID = new Map(TOOLS.map(tool => [tool.id, tool]))

export const toolById = (id: string): Tool | undefined => BY_ID.get(id)
