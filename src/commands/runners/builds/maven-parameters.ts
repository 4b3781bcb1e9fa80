import type { Hop } from '../../../model/report.js'
import type { Stated } from '../../catalogue/setups/stated.js'
import { hopAt } from '../../hops.js'
import { UNKNOWN } from '../../words.js'
import { below, type Context, MAX_INDIRECTION, referenceIn, type Section } from './maven-model.js'

const MAX_VALUE = 4000

/** The values that one execution of a plugin gets. Its configuration wins over a property. */
export class Parameters {
  /** Values in profiles that may or may not be active. */
  readonly unread: Hop[] = []

  constructor(
    readonly context: Context,
    private readonly configurations: readonly Section[],
    /** Takes such a profile to be active, for a setting that makes the build stricter. */
    private readonly isHopeful = false,
  ) {}

  hopeful(): Parameters {
    return new Parameters(this.context, this.configurations, true)
  }

  value(name: string, property?: string): Stated | undefined {
    const [section] = this.decided(name, below(this.configurations, name))
    return section ? this.textOf(name, section, 0) : property ? this.property(property, 0) : undefined
  }

  /** The elements of a list. A child's list replaces its parent's, unless it says to append. */
  elements(name: string): Section[] {
    const found: Section[] = []
    for (const section of this.decided(name, below(this.configurations, name))) {
      const { node } = section
      const children = node.keys().flatMap(key => (key.startsWith('@') ? [] : below([section], key)))
      const own = node.text ? [section] : children
      found.push(...own)
      if (node.get('@combine.self').text === 'override') break
      if (own.length > 0 && node.get('@combine.children').text !== 'append') break
    }
    return found
  }

  list(name: string, property?: string): Stated[] {
    const written = this.elements(name).flatMap(section => this.textOf(name, section, 0) ?? [])
    return written.length > 0 || !property ? written : [this.property(property, 0) ?? []].flat()
  }

  /** The parameters inside an element. */
  within(section: Section): Parameters {
    return new Parameters(this.context, [section], this.isHopeful)
  }

  private decided(name: string, sections: readonly Section[]): Section[] {
    const certain = sections.filter(({ isCertain }) => isCertain)
    for (const { path, node } of sections.filter(({ isCertain }) => !isCertain)) {
      const children = node.values().flatMap(child => child.items())
      for (const { line, text } of [node, ...children]) this.unread.push(hopAt(path, line, text || `<${name}>`))
    }
    return this.isHopeful && certain.length === 0 ? [...sections] : certain
  }

  private property(name: string, depth: number): Stated | undefined {
    const { properties, module, lineGiving } = this.context
    const text = properties.get(name)
    if (text !== undefined) return { text, at: lineGiving(name) }
    const [section] = this.decided(name, below(module.sections, 'properties', name))
    return section && this.textOf(name, section, depth + 1)
  }

  private textOf(name: string, { path, node }: Section, depth: number): Stated | undefined {
    const written = node.text?.slice(0, MAX_VALUE)
    if (!written) return undefined
    const at = hopAt(path, node.line, `<${name}>${written}</${name}>`)
    const reference = referenceIn(written)
    if (reference && depth < MAX_INDIRECTION) return this.property(reference, depth) ?? { text: UNKNOWN, at }
    // A reference inside other text is followed one step, so that values cannot multiply.
    const fill = (_: string, inner: string): string =>
      (depth < MAX_INDIRECTION && this.property(inner, MAX_INDIRECTION)?.text) || UNKNOWN
    return { text: written.replace(/\$\{([^}]{1,200})\}/g, fill).slice(0, MAX_VALUE), at }
  }
}
