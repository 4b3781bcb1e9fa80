import { DataNode } from '../../../parse/data-node.js'
import { ROOT } from '../../../support/paths.js'
import { type Argv, type Image, pulledImage } from '../../containers/engine.js'
import { containerPath, type Layer } from '../../containers/file-map.js'
import { hopAt } from '../../hops.js'
import type { Environment, Scope } from '../../scope.js'
import { splitWords } from '../../split-words.js'
import { commandLine, UNKNOWN } from '../../words.js'
import type { Recipe } from './build.js'
import { type ComposeProject, type Part, settingsOf } from './compose-files.js'
import { bindMount, volumeMount, withMounts } from './layers.js'
import { withCommand } from './start.js'
import { assigned, readEnvFiles } from './variables.js'

/** One service of a Compose project, with its files merged. */
export class Service {
  private readonly parts: readonly Part[]

  constructor(
    readonly name: string,
    private readonly project: ComposeProject,
  ) {
    this.parts = project.services.get(name) ?? []
  }

  text(key: string, parts = this.parts): string | undefined {
    return this.project.text(settingsOf(parts, key).at(-1)?.node ?? DataNode.MISSING)
  }

  get profiles(): string[] {
    return settingsOf(this.parts, 'profiles').flatMap(({ node }) => this.project.texts(node))
  }

  /** The services that start with it, and whether it waits for each to succeed. */
  get needs(): { name: string; mustPass: boolean }[] {
    return settingsOf(this.parts, 'depends_on').flatMap(({ node }) =>
      (node.isMap ? node.keys() : node.texts()).map(name => ({
        name,
        mustPass:
          node.get(name, 'condition').text === 'service_completed_successfully' &&
          node.get(name, 'required').text !== 'false',
      })),
    )
  }

  recipe(args: Environment): Recipe | undefined {
    const builds = settingsOf(this.parts, 'build')
    const place = builds.findLast(({ node }) => !node.isMap || node.get('context').exists) ?? builds[0]
    if (!place) return undefined
    const context = place.scope.cd(this.project.text(place.node.get('context').or(place.node)))
    const isInline = settingsOf(builds, 'dockerfile_inline').length > 0
    return {
      context: context.path('.'),
      dockerfile: isInline ? undefined : context.path(this.text('dockerfile', builds) ?? 'Dockerfile'),
      target: this.text('target', builds),
      args: { ...this.variables(settingsOf(builds, 'args')), ...args },
      tags: [this.text('image') ?? `${UNKNOWN}-${this.name}`],
    }
  }

  /** `built` is its own image, where it has a `build`. */
  async container(built: Image | undefined, scope: Scope): Promise<Image> {
    const name = this.text('image') ?? ''
    const image = built ?? scope.engine.image(name) ?? pulledImage(name)
    const envFiles = settingsOf(this.parts, 'env_file').flatMap(({ node, scope: home }) =>
      node.items().map(item => home.path(this.project.text(item.get('path').or(item)) ?? UNKNOWN)),
    )
    const own = this.variables(settingsOf(this.parts, 'environment'))
    const workdir = this.text('working_dir')
    return {
      ...withCommand(image, this.argv('entrypoint'), this.argv('command')),
      layers: withMounts(image.layers, this.mounts()),
      env: { ...image.env, ...(await readEnvFiles(scope.files, envFiles)), ...own },
      workdir: workdir ? containerPath(ROOT, workdir) : image.workdir,
    }
  }

  private variables(settings: readonly Part[]): Environment {
    const { text, texts, lookUp } = this.project
    const words = settings.flatMap(({ node }) =>
      node.isMap
        ? node.entries().map(([name, value]) => (value.text === undefined ? name : `${name}=${text(value)}`))
        : texts(node),
    )
    return assigned(words, lookUp)
  }

  /** A later file replaces the mount at the same target. */
  private mounts(): Layer[] {
    const { text } = this.project
    const all = settingsOf(this.parts, 'volumes').flatMap(({ node, scope, path }) =>
      node
        .items()
        .flatMap(item => {
          if (item.get('type').text !== 'bind') return volumeMount(text(item) ?? '', scope)
          return bindMount(text(item.get('source')) ?? UNKNOWN, text(item.get('target')) ?? UNKNOWN, scope)
        })
        .map(mount => ({ ...mount, statedIn: path })),
    )
    return [...new Map(all.map(mount => [mount.target, mount])).values()]
  }

  private argv(key: string): Argv | undefined {
    const { node, path } = settingsOf(this.parts, key).at(-1) ?? {}
    if (!node || !path || (!node.isList && node.text === undefined)) return undefined
    const all = node.isList ? this.project.texts(node) : splitWords(this.project.text(node) ?? '')
    // No shell reads the text, and Compose drops all from the first operator on.
    const end = node.isList ? -1 : all.findIndex(word => /^(?:&&?|\|\|?|;)$/.test(word))
    const words = end < 0 ? all : all.slice(0, end)
    return { words, at: hopAt(path, node.line, `${key}: ${commandLine(words)}`) }
  }
}
