import type { Instruction } from '../../../parse/dockerfile.js'
import { ROOT } from '../../../support/paths.js'
import { type Argv, type Build, type Image, pulledImage } from '../../containers/engine.js'
import { containerPath, type Layer } from '../../containers/file-map.js'
import { hopAt } from '../../hops.js'
import { beyondLimit } from '../../limits.js'
import { isInvocation, type Outcome } from '../../outcome.js'
import { type Environment, LOST, type Scope } from '../../scope.js'
import { SHELLS, shellOptionsOf } from '../../shell/options.js'
import { splitWords } from '../../split-words.js'
import { commandLine, programName, UNKNOWN } from '../../words.js'
import { inside } from './inside.js'
import { type Copy, copied, MAX_LAYERS, mountFields } from './layers.js'
import { interpolate, lookUpIn } from './variables.js'

const DEFAULT_SHELL = ['/bin/sh', '-c']
const SET_BY_BUILDER = /^(?:TARGET|BUILD)(?:PLATFORM|OS|ARCH|VARIANT)$/
const MAX_STAGES = 200
/** Each `COPY` and `RUN` goes through the layers below it. This many visits are far more than any real build takes. */
const MAX_WORK = 50_000

interface Stage {
  readonly name?: string
  readonly base: string
  readonly from: Instruction
  readonly steps: Instruction[]
}

/** A stage as far as it has been read. */
interface Progress extends Image {
  readonly args: Environment
}

const joined = ({ text }: Instruction): string => text.replaceAll('\\\n', '')
const flagsOf = ({ flags }: Instruction, name: string): string[] =>
  flags.filter(([each]) => each === name).map(([, value]) => value)

/** Most of a Dockerfile prepares the system, which is no step of the project's and casts no doubt on one. */
const concernsCheckout = (outcome: Outcome): boolean =>
  isInvocation(outcome)
    ? outcome.kind !== 'setup'
    : outcome.type === 'unknown' &&
      (outcome.verifies === true || (outcome.couldRun.length > 0 && outcome.reason !== LOST))

/** One build of a Dockerfile. As in BuildKit, a stage runs only when the target needs it. */
export class Stages {
  private readonly stages: Stage[] = []
  private readonly built = new Map<Stage, Progress | undefined>()
  private readonly outcomes: Outcome[] = []
  private globals: Environment = {}
  private workLeft = MAX_WORK

  constructor(
    private readonly path: string,
    instructions: readonly Instruction[],
    private readonly context: readonly Layer[],
    private readonly given: Environment,
    private readonly scope: Scope,
  ) {
    for (const step of instructions) {
      if (step.keyword === 'FROM') {
        const [base = '', , name] = splitWords(interpolate(joined(step), lookUpIn(this.globals)))
        this.stages.push({ name: name?.toLowerCase(), base, from: step, steps: [] })
      } else if (this.stages.length > 0) this.stages.at(-1)?.steps.push(step)
      else if (step.keyword === 'ARG') this.globals = this.declared(step, this.globals, {})
    }
  }

  /** Undefined when there is no such stage. */
  async build(target: string | undefined): Promise<Build | undefined> {
    const stage = target ? this.named(target) : this.stages.at(-1)
    const image = stage && this.stages.length <= MAX_STAGES && (await this.run(stage))
    if (this.workLeft < 0)
      this.outcomes.push(beyondLimit(this.scope, [this.path], 'its Dockerfile copies and runs too much'))
    return image ? { image, outcomes: this.outcomes } : undefined
  }

  private named(name: string): Stage | undefined {
    return /^\d+$/.test(name) ? this.stages[Number(name)] : this.stages.find(each => each.name === name.toLowerCase())
  }

  /** An earlier stage, an image that the pipeline has built, or one that is pulled. */
  private async imageNamed(name: string, { line }: Instruction): Promise<Progress> {
    const stage = this.named(name)
    const own = stage && stage.from.line !== line ? await this.run(stage) : undefined
    const at = hopAt(this.path, line, `FROM ${name}`)
    return own ?? { ...(this.scope.engine.image(name) ?? pulledImage(name, at)), args: {} }
  }

  private async run(stage: Stage): Promise<Progress | undefined> {
    if (this.built.has(stage)) return this.built.get(stage)
    this.built.set(stage, undefined)
    let image = await this.imageNamed(stage.base, stage.from)
    const inherited = image.command
    for (const step of stage.steps) {
      image = { ...image, ...(await this.apply(step, image)) }
      if (step.keyword === 'ENTRYPOINT' && image.command === inherited) image = { ...image, command: undefined }
    }
    this.built.set(stage, image)
    return image
  }

  private declared({ pairs }: Instruction, args: Environment, env: Environment): Environment {
    const values = pairs.map(([name, written]) => {
      const own = written === undefined ? lookUpIn(this.globals)(name) : this.value(written, { ...args, ...env })
      return [name, lookUpIn(this.given)(name) ?? own ?? (SET_BY_BUILDER.test(name) ? UNKNOWN : '')]
    })
    return { ...args, ...Object.fromEntries(values) }
  }

  private value(written: string, variables: Environment): string {
    const text = splitWords(written).join(' ')
    return written.startsWith("'") ? text : interpolate(text, lookUpIn(variables))
  }

  private async apply(step: Instruction, image: Progress): Promise<Partial<Progress>> {
    const variables = { ...image.args, ...image.env }
    const expand = (text: string): string => this.value(text, variables)
    const argv = (): Argv => ({
      words: step.list ?? [...(image.shell ?? DEFAULT_SHELL), joined(step)],
      at: hopAt(this.path, step.line, `${step.keyword} ${joined(step)}`),
    })
    switch (step.keyword) {
      case 'ARG':
        return { args: this.declared(step, image.args, image.env) }
      case 'ENV':
        return {
          env: { ...image.env, ...Object.fromEntries(step.pairs.map(([name, text]) => [name, expand(text ?? '')])) },
        }
      case 'WORKDIR':
        return { workdir: containerPath(image.workdir, expand(joined(step))) }
      case 'SHELL':
        return { shell: step.list }
      case 'ENTRYPOINT':
        return { entrypoint: argv() }
      case 'CMD':
        return { command: argv() }
      case 'ADD':
      case 'COPY': {
        const words = (step.list ?? splitWords(joined(step))).map(expand)
        const keepsParents = flagsOf(step, 'parents').some(value => value !== 'false')
        const copy = {
          sources: words.slice(0, -1),
          destination: words.at(-1) ?? '',
          workdir: image.workdir,
          keepsParents,
        }
        const from = await this.layersOf(flagsOf(step, 'from').map(expand)[0], step)
        return { layers: [...image.layers, ...this.copy(from, copy)].slice(-MAX_LAYERS) }
      }
      case 'RUN':
        await this.runStep(step, { ...image, env: variables }, flagsOf(step, 'mount').map(expand))
    }
    return {}
  }

  private copy(from: readonly Layer[], copy: Copy): Layer[] {
    this.workLeft -= from.length * copy.sources.length
    const layers = this.workLeft < 0 ? [] : copied(this.scope.files, from, copy)
    this.workLeft -= layers.length
    return layers.slice(-MAX_LAYERS)
  }

  private async layersOf(from: string | undefined, step: Instruction): Promise<readonly Layer[]> {
    return from ? (await this.imageNamed(from, step)).layers : this.context
  }

  private async runStep(step: Instruction, image: Image, mounts: readonly string[]): Promise<void> {
    const { workdir } = image
    const layers = [...image.layers]
    for (const { type = 'bind', source = ROOT, target, from } of mounts.map(mountFields)) {
      const mounted = await this.layersOf(from, step)
      if (type === 'bind') layers.push(...this.copy(mounted, { sources: [source], destination: target, workdir }))
    }
    this.workLeft -= layers.length
    if (layers.length === 0 || this.workLeft < 0) return
    // The name of the CI step says nothing of what one line does.
    const scope = this.scope.named(step.keyword)
    const found = await inside({ ...image, layers }, scope, inner =>
      this.resolve(step, image.shell ?? DEFAULT_SHELL, inner),
    )
    for (const outcome of found.filter(concernsCheckout)) this.outcomes.push(outcome)
  }

  private resolve(step: Instruction, usual: readonly string[], scope: Scope): Promise<Outcome[]> {
    const { path } = this
    const { text, line } = step.document ?? { text: step.text, line: step.textLine }
    // A here-document goes to the program that its opening line names, or else its first line.
    const reader = step.document ? splitWords(step.text.trim() || (/^#!(?:\S*env )?(.*)/.exec(text)?.[1] ?? '')) : []
    const [program = '', ...flags] = reader.length > 0 ? reader : usual
    if (!step.list && SHELLS.includes(programName(program)))
      return scope.script({ path, line, text, keepsLines: true }, shellOptionsOf(flags))
    const words = step.list ?? (reader.length > 0 ? [] : [...usual, joined(step)])
    return scope.at(path, step.line, commandLine(words)).run(words)
  }
}
