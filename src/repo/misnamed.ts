import { ROOT } from '../support/paths.js'
import { code } from '../support/words.js'
import type { Files } from './files.js'

/** Their tools find these only in this letter case, though Windows and macOS open them in any. */
const EXACT_PATHS = [
  '.github/agent-readiness.yml',
  '.github/agent-readiness.yaml',
  '.github/CODEOWNERS',
  '.github/copilot-instructions.md',
  '.gitlab-ci.yml',
  '.circleci/config.yml',
  '.travis.yml',
  'bitbucket-pipelines.yml',
  'CODEOWNERS',
  'AGENTS.md',
  'CLAUDE.md',
  'GEMINI.md',
  'package.json',
  'pnpm-workspace.yaml',
  'pyproject.toml',
  'tox.ini',
  'Cargo.toml',
  'pom.xml',
  'go.mod',
]
const BY_LOWER_CASE = new Map(EXACT_PATHS.map(path => [path.toLowerCase(), path]))
const WORKFLOW = /^\.github\/workflows\/([^/]+)(\.ya?ml)$/i

function exactPathOf(path: string): string | undefined {
  const [, name, extension] = WORKFLOW.exec(path) ?? []
  return extension ? `.github/workflows/${name}${extension.toLowerCase()}` : BY_LOWER_CASE.get(path.toLowerCase())
}

/** Says why a file that looks right counts for nothing. */
export function warnOfMisnamed(files: Files): void {
  for (const path of [...files.in(ROOT), ...files.paths.filter(each => each.startsWith('.'))]) {
    const exact = exactPathOf(path)
    if (exact === undefined || files.exists(exact)) continue
    const message = `${code(path)} was not read, because its letter case differs. Rename it to ${code(exact)}.`
    files.warn({ code: 'letter-case', message, path })
  }
}

/** Why `path` must not be added, as a clause: Windows and macOS could not check out both it and a file of `paths`. */
export function caseClash(paths: Iterable<string>, path: string): string | undefined {
  const twin = [...paths].find(other => other !== path && other.toLowerCase() === path.toLowerCase())
  return twin && `differs from ${code(twin)} only in letter case. Rename that file`
}
