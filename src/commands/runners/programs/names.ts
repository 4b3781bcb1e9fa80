import type { Value } from '../../../parse/javascript/value.js'

/** The variables of a block, within those around it. */
export class Names extends Map<string, Value> {
  constructor(
    private readonly outer?: Map<string, Value>,
    private readonly isFunction = false,
  ) {
    super()
  }

  override get(name: string): Value | undefined {
    return super.get(name) ?? this.outer?.get(name)
  }

  /** Where `var` declares. */
  get ofFunction(): Names {
    return this.isFunction || !(this.outer instanceof Names) ? this : this.outer.ofFunction
  }

  holderOf(name: string): Names {
    return this.has(name) || !(this.outer instanceof Names) ? this : this.outer.holderOf(name)
  }
}
