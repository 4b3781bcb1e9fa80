import { RE2JS } from 're2js'
import { wholeTextOf } from '../../commands/hops.js'
import { ANY_CHECK, beyondLimit, intoUnread } from '../../commands/limits.js'
import { block, filterBy, type Kind, type Outcome } from '../../commands/outcome.js'
import type { Scope } from '../../commands/scope.js'
import { isKnown, UNKNOWN } from '../../commands/words.js'
import { MAX_GITLAB_INCLUDES } from '../../model/limits.js'
import type { RemoteAddress } from '../../model/remote.js'
import type { Hop } from '../../model/report.js'
import type { DataNode } from '../../parse/data-node.js'
import { parseYamlDocuments } from '../../parse/yaml.js'
import type { Files } from '../../project/files.js'
import { flatMapInOrder } from '../../support/collections.js'
import { ROOT, resolvePath } from '../../support/paths.js'
import { code } from '../../support/words.js'
import { isRead, sharedFileAt, unreadStep } from '../shared-files.js'
import { judgeEntry } from './gates.js'
import { flattened, hopOf, mapChildren, pathOf, placed, rebuilt } from './nodes.js'
import type { Verdict } from './rules.js'
import { expanded, type Variables } from './variables.js'

const INPUT = /\$\[\[ {0,9}inputs\.([\w-]{1,100})[^\]]{0,200}\]\]/g
const MAX_INPUT_LENGTH = 4000

/** A file's configuration, with the inputs that its header declares filled in. */
function withInputs(documents: readonly DataNode[], path: string, given: DataNode): DataNode | undefined {
  const [first, second] = documents.filter(document => document.isMap)
  if (!first || !second || !first.get('spec').exists) return first && placed(first, path, scalar => scalar)
  const declared = placed(first, path, scalar => scalar).get('spec', 'inputs')
  const inputNamed = (name: string): DataNode => given.get(name).or(declared.get(name, 'default'))
  const filled = (text: string): string =>
    text.replace(INPUT, (_, name: string) => {
      const value = inputNamed(name).text
      return value === undefined || value.length > MAX_INPUT_LENGTH ? UNKNOWN : value
    })

  const body = placed(second, path, scalar => {
    const written = scalar.text ?? ''
    const [whole, name = ''] = [...written.matchAll(INPUT)][0] ?? []
    if (whole === undefined) return scalar
    const input = inputNamed(name)
    if (whole === written && input.exists && !input.isMap) return mapChildren(input, child => child)
    const text = filled(written)
    return rebuilt(scalar, { value: text, text })
  })
  return rebuilt(body, { map: new Map(body.entries().map(([name, job]) => [filled(name), job])) })
}

const MAX_PATTERN_LENGTH = 500

const IN_PROJECT = 'it is a file in another project'
const ELSEWHERE = new Map([
  ['project', IN_PROJECT],
  ['remote', 'it is a file on another server'],
  ['template', "it is one of GitLab's templates"],
  ['component', 'it is a component of another project'],
  ['artifact', 'it is generated at run time'],
])

const CHECK_WORD = /\b(tests?|lint|checks|verify)\b/
const OTHER_WORK =
  /\b(security|sast|dast|secrets?|scanning|fuzzing|workflows|deploy(ment)?|releases?|publish|danger|renovate|triage|notify|slack|changelog|licen[sc]e|sbom|trivy|gitleaks)\b/

/** What a file that cannot be read may do: anything, unless its name says otherwise. */
export function couldRun(name: string): readonly Kind[] {
  const words = name.toLowerCase().split('/').slice(-2).join(' ').replace(/@.*/s, '').replace(/[-_.]/g, ' ')
  if (/\bcode ?quality\b/.test(words)) return ['lint']
  return OTHER_WORK.test(words) && !CHECK_WORD.test(words) ? [] : ANY_CHECK
}

/** One file's configuration, with what the rules of its includes say. */
export interface Layer extends Verdict {
  readonly document: DataNode
}

/** In an include, one star stays in its directory and two do not. */
function filesNamed(files: Files, pattern: string): string[] {
  if (!pattern.includes('*') || pattern.length > MAX_PATTERN_LENGTH) return files.exists(pattern) ? [pattern] : []
  const parts = pattern.split('**').map(part =>
    part
      .split('*')
      .map(text => RE2JS.quote(text))
      .join('[^/]*'),
  )
  const expression = RE2JS.compile(parts.join('.*'))
  return files.namedLike(name => /\.ya?ml$/.test(name)).filter(path => expression.matches(path))
}

/** Gathers the files of one pipeline. */
export class Includes {
  /** A later one overrides an earlier one. */
  readonly layers: Layer[] = []
  /** For each file of another project: where it is from, and the includes that lead to it. */
  private readonly shared = new Map<string, { readonly address: RemoteAddress; readonly trace: readonly Hop[] }>()
  private readonly seen = new Set<string>()

  constructor(
    private readonly scope: Scope,
    private readonly variables: Variables,
  ) {}

  /** Gives what could not be followed, or undefined when the file itself cannot be read. */
  async addFile(
    files: Files,
    path: string,
    inputs: DataNode,
    verdict: Verdict = {},
    fetched?: readonly DataNode[],
  ): Promise<Outcome[] | undefined> {
    const given = inputs.entries().map(([name, value]) => wholeTextOf(hopOf(name, value)))
    const key = JSON.stringify([path, given, verdict.blocker?.at, verdict.filter?.at])
    if (this.seen.has(key)) return []
    const documents =
      this.seen.size < MAX_GITLAB_INCLUDES ? (fetched ?? (await files.parse(path, parseYamlDocuments))) : undefined
    if (!documents) return undefined
    this.seen.add(key)
    const document = withInputs(documents, path, inputs)
    if (!document) return []
    const unfollowed = await this.addAll(files, document.get('include'), verdict)
    this.layers.push({ ...verdict, document })
    return unfollowed
  }

  /** Puts the includes before a trace that starts in another project, so that each one starts in this repository. */
  traced(outcome: Outcome): Outcome {
    const start = this.scope.trace.length
    const includes = this.shared.get(outcome.trace[start]?.path ?? '')?.trace
    return includes ? { ...outcome, trace: outcome.trace.toSpliced(start, 0, ...includes) } : outcome
  }

  /** `files` is the tree in which the list's local paths are looked up. */
  addAll(files: Files, list: DataNode, outer: Verdict = {}): Promise<Outcome[]> {
    return flatMapInOrder(flattened(list), async include => {
      const own = judgeEntry('include', include.get('rules'), this.variables, files)
      const verdict = { blocker: outer.blocker ?? own.blocker, filter: own.filter ?? outer.filter }
      return filterBy(block(await this.add(files, include, verdict), verdict.blocker), own.filter)
    })
  }

  /** Undefined for text that is chosen at run time. */
  private known(text: string): string | undefined {
    const value = expanded(text, this.variables)
    return value !== undefined && isKnown(value) ? value : undefined
  }

  private projectOf(include: DataNode): Omit<RemoteAddress, 'path'> | undefined {
    const [repository, ref] = ['project', 'ref'].map(key => this.known(include.get(key).text ?? ''))
    if (!repository || (ref === undefined && include.get('ref').exists)) return undefined
    return { repository: repository.replace(/^\//, ''), ref: ref === 'HEAD' ? '' : (ref ?? '') }
  }

  private async addShared(
    files: Files,
    include: DataNode,
    { project, name, here }: { project?: Omit<RemoteAddress, 'path'>; name: string; here: Scope },
    verdict: Verdict,
  ): Promise<Outcome[]> {
    const written = this.known(name)
    const path = written && !written.includes('*') ? resolvePath(ROOT, written.replace(/^\/+/, '')) : undefined
    const file = sharedFileAt(here.project, project && path ? { ...project, path } : undefined)
    const unknown = here.unknown([name], IN_PROJECT, couldRun(name))
    if (!isRead(file)) return [unreadStep(unknown, file, 'workflow')]
    const trace = [...(this.shared.get(pathOf(include))?.trace ?? []), here.hop]
    if (!this.shared.has(file.path)) this.shared.set(file.path, { address: file.address, trace })
    const inputs = include.get('inputs').or(include.get('with'))
    return (await this.addFile(files, file.path, inputs, verdict, file.documents)) ?? [unknown]
  }

  private async add(files: Files, include: DataNode, verdict: Verdict): Promise<Outcome[]> {
    const isUrl = /^https?:/.test(include.text ?? '')
    const kind = [...ELSEWHERE.keys()].find(key => include.get(key).exists) ?? (isUrl ? 'remote' : 'local')
    const written = include.get(kind).or(include).text ?? ''
    const here = this.scope.at(pathOf(include), include.line, `include: ${written}`)
    const origin = this.shared.get(pathOf(include))?.address
    if (kind === 'project' || (kind === 'local' && origin)) {
      const names = kind === 'project' && include.get('file').exists ? include.get('file').texts() : [written]
      const project = kind === 'project' ? this.projectOf(include) : origin
      return flatMapInOrder(names, name => this.addShared(files, include, { project, name, here }, verdict))
    }
    const reason = ELSEWHERE.get(kind)
    if (reason) return [here.unknown([written], reason, couldRun(written))]
    const name = expanded(written, this.variables)
    if (!name || !isKnown(name)) return [here.unknown([written], 'its path is chosen at run time', couldRun(written))]
    const paths = filesNamed(files, resolvePath(ROOT, name.replace(/^\/+/, '')) ?? '')
    if (paths.length === 0 && !name.includes('*')) return [here.missing([name], `there is no file ${code(name)}`)]
    const inputs = include.get('inputs').or(include.get('with'))
    return flatMapInOrder(
      paths,
      async path =>
        (await this.addFile(files, path, inputs, verdict)) ?? [
          this.seen.size < MAX_GITLAB_INCLUDES
            ? intoUnread(here, [path], path)
            : beyondLimit(here, [path], `the pipeline includes more than ${MAX_GITLAB_INCLUDES} files`),
        ],
    )
  }
}
