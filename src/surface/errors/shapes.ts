import { groupBy, oncePer, unique } from '../../support/collections.js'
import { readApi } from '../api/read-api.js'
import { payloadOf, printedErrors } from '../cli/output.js'
import { readCli } from '../cli/read-cli.js'
import type { Product } from '../dimension.js'
import type { Expression, Place } from '../source/expression.js'
import type { SourceFile } from '../source/source-file.js'
import { isSign, listsIn, normalised } from '../source/tokens.js'
import { amendedErrorsOf, errorTypesOf, type Shape } from './types.js'

/** It starts from the rare words and looks back, since most files have a `class` or a `struct`. */
const DECLARES_ERROR =
  /(?:Error|Exception)\b(?<=extends [\w.]{1,70}|^\s{0,8}class \w{1,200}\([\w., ]{1,90}|(?:enum|struct) \w{0,60}Error|\) Error(?=\(\) string))|(?:Error(?:Response|Body|Envelope|Payload|Info)|Problem)(?<=(?:class|type|struct|record|interface) \w{1,75})/m
const EMITS_ERROR =
  /(?:status(?:_code)?|code)(?:\(|: ?|=)[45]\d\d\b|[})], [45]\d\d\b|JSON\((?:[45]\d\d|http\.Status)|isError: true|HTTP_[45]\d\d|ProblemDetail\./
const AMENDS_ERROR = /(?:err|error)\.(?:code|status|statusCode) = /
const RESPONDS = /(?:^|\.)(?:json|send|jsonify|\w*Response|\w*JSON|HTTPException)$/
const FAILING_NAME =
  /^(?:status(?:bad|unauth|forbid|not(?:found|impl)|conflict|unproc|toomany|internal|service)\w*|http[45]\d\d\w*)$/
export const PROBLEM_FIELDS = ['type', 'title', 'status', 'detail']
const MESSAGE = /^(?:(?:error)?message|msg|detail|title|error|errordescription)$/
const CODE = /^(?:get)?(?:error|exit|status|http)?(?:code|type|kind|status)$/
const MAX_ANCESTORS = 5

const isFailure = ({ tokens }: Expression): boolean =>
  listsIn(tokens).some(list => list.some(({ type, text }) => type === 'number' && /^[45]\d\d$/.test(text)))

/** Keys at any depth, since an envelope such as `{ error: { code } }` is one shape. */
function literalShape({ path, line }: Place, { tokens }: Expression): Shape {
  const keys = listsIn(tokens).flatMap(list =>
    list.filter(
      (_, index) =>
        isSign(list[index + 1], ':') ||
        ((isSign(list[index + 1], ',') || index === list.length - 1) &&
          (index === 0 || isSign(list[index - 1], ',')) &&
          list[index]?.type === 'name'),
    ),
  )
  return { path, line, fields: keys.map(({ text }) => normalised(text)) }
}

/** Objects that are sent with a failing status or marked as a tool's error. */
const emittedBy = oncePer(({ code }: SourceFile): Shape[] => {
  const failingLines = new Set(
    code
      .calls(/\.(?:status|code)$/)
      .filter(({ all }) => isFailure(all))
      .map(({ line }) => line),
  )
  const responses = code
    .calls(RESPONDS)
    .filter(
      call =>
        failingLines.has(call.line) ||
        (call.line > 1 && call.callee.startsWith('.') && failingLines.has(call.line - 1)) ||
        isFailure(call.all) ||
        call.all.names(FAILING_NAME).length > 0 ||
        (isSign(call.following(1)[0], ',') && isFailure(code.of(call.following(2)))),
    )
  const results = (code.names(/^iserror$/).length > 0 ? code.objects() : []).filter(
    object => object.field('isError')?.tokens[0]?.text === 'true',
  )
  const [problem] = code.calls(/^ProblemDetail\.for/)
  const properties = code.calls(/\.setProperty$/).flatMap(({ args }) => args[0]?.text() ?? [])
  return [
    ...responses.map(call => literalShape(call, payloadOf(call))),
    ...results.map(object =>
      literalShape(
        object,
        object.field('structuredContent') ?? code.of(object.calls(/stringify$/)[0]?.all.tokens ?? []),
      ),
    ),
    ...(problem
      ? [
          {
            path: problem.path,
            line: problem.line,
            fields: [...PROBLEM_FIELDS, ...properties.map(normalised)],
          },
        ]
      : []),
  ]
})

const hasFields = ({ fields }: Shape, patterns: readonly RegExp[]): boolean =>
  patterns.every(pattern => fields.some(field => pattern.test(field)))

const mayHave = (file: SourceFile, fields: readonly RegExp[]): boolean => fields.every(field => file.mayName(field))

/** The error types of these files with what they inherit, leaving out files whose types cannot have all `fields`. */
function* typesIn(files: readonly SourceFile[], fields: readonly RegExp[]): Generator<Shape> {
  const families = groupBy(files, ({ family }) => family)
  const kinOf = ({ family }: SourceFile): SourceFile[] => families.get(family) ?? []
  const byName = oncePer((kin: SourceFile[]) => new Map(kin.flatMap(errorTypesOf).map(type => [type.name, type])))
  const canInherit = oncePer((kin: SourceFile[]) =>
    fields.every(field =>
      kin.some(file => file.mayName(field) && errorTypesOf(file).some(type => hasFields(type, [field]))),
    ),
  )
  for (const file of files) {
    const inherits = file.family !== 'go' && file.family !== 'rust'
    if (!(inherits ? canInherit(kinOf(file)) : mayHave(file, fields))) continue
    const fieldsOf = ({ fields: own, parent }: Shape, hops: number): readonly string[] => {
      const base = parent && hops > 0 ? byName(kinOf(file)).get(parent) : undefined
      return base ? [...own, ...fieldsOf(base, hops - 1)] : own
    }
    for (const type of errorTypesOf(file))
      yield hasFields(type, [MESSAGE, CODE, ...fields]) ? type : { ...type, fields: fieldsOf(type, MAX_ANCESTORS) }
  }
}

/** The forms in which the project hands an error to its caller. */
interface Shapes {
  /** Those that were searched. */
  readonly files: readonly SourceFile[]
  /** The errors with a message, a code and these fields. Files are tokenised as the results are taken. */
  structured(...fields: RegExp[]): Iterable<Shape>
}

export async function readShapes(product: Product): Promise<Shapes> {
  const clis = await readCli(product)
  // Those of the command come first, so that the evidence is an error that a caller meets.
  const isInCommand = ({ path }: SourceFile): number => Number(clis.some(({ paths }) => paths.has(path)))
  const declaring = (await product.sources.select(DECLARES_ERROR)).sort((a, b) => isInCommand(b) - isInCommand(a))
  const amending = await product.sources.select(AMENDS_ERROR)
  const emitting = await product.sources.select(EMITS_ERROR)
  const commands = clis.flatMap(({ files }) => files)
  const documented = (await readApi(product)).documents.flatMap(({ errorSchemas }) =>
    errorSchemas.map(({ path, line, fields }) => ({ path, line, fields: fields.map(normalised) })),
  )
  function* candidates(fields: readonly RegExp[]): Generator<Shape> {
    yield* typesIn(declaring, fields)
    for (const file of amending) if (mayHave(file, fields)) yield* amendedErrorsOf(file)
    for (const file of emitting) if (mayHave(file, fields) || file.mayName(/ProblemDetail/)) yield* emittedBy(file)
    for (const file of commands)
      if (mayHave(file, fields)) yield* printedErrors(file).map(call => literalShape(call, payloadOf(call)))
    yield* documented
  }
  return {
    files: unique([...declaring, ...emitting, ...commands]),
    *structured(...fields) {
      for (const shape of candidates(fields)) if (hasFields(shape, [MESSAGE, CODE, ...fields])) yield shape
    },
  }
}
