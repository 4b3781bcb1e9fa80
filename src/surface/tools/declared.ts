import type { Call, Expression } from '../source/expression.js'
import type { SourceFile } from '../source/source-file.js'
import { isSign, listsIn, type Token } from '../source/tokens.js'
import { type Definition, hasHints, textOf } from './definition.js'

const PYTHON_DECORATOR = /(?:^|\.)(?:function_|beta_)?tool(?:_plain)?$/
const INJECTED = /^(?:self|cls|ctx|context)$|Context(?:Wrapper)?$|^(?:Depends|Injected\w+|ToolRuntime)$/
const PLAIN_TYPE = /^(?:[a-z]\w*|Optional|List|Dict|Literal|Annotated|Any|Union|None)$/

/** Documented in the docstring, by a field's description, or by a string in `Annotated`. */
function pythonField(parameter: Expression, docstring: string): boolean[] {
  const [name, , type, typeArguments] = parameter.tokens
  if (name?.type !== 'name' || parameter.tokens.some(token => token.type === 'name' && INJECTED.test(token.text)))
    return []
  const inDocstring = [`${name.text}:`, `${name.text} (`, `${name.text} :`].some(label =>
    docstring.includes(` ${label}`),
  )
  const hasText = type?.text === 'Annotated' && typeArguments?.inside.some(token => token.type === 'string')
  if (inDocstring || hasText || parameter.of(parameter.tokens.slice(1)).names(/^description$/).length > 0) return [true]
  return !isSign(parameter.tokens[1], ':') || PLAIN_TYPE.test(type?.text ?? '') ? [false] : []
}

/** `declaration` starts at or before the function's `def`. */
function pythonTool(call: Call, declaration: readonly Token[]): Definition[] {
  const at = declaration.findIndex(token => token.text === 'def' && token.type === 'name')
  const [name, parameters, ...rest] = at < 0 ? [] : declaration.slice(at + 1)
  if (!name || parameters?.type !== '(') return []
  const colon = rest.findIndex(token => isSign(token, ':'))
  const docstring = rest[colon + 1]?.type === 'string' ? (rest[colon + 1]?.text ?? '') : ''
  const description = call.all.field('description', 'description_override')
  const given = call.all.field('name', 'name_override') ?? (call.isDecorator ? call.args[0] : undefined)
  const result = isSign(rest[0], '->') ? (rest[1]?.text ?? '') : ''
  return [
    {
      path: call.path,
      line: call.line,
      name: textOf(given) ?? name.text,
      description: description ? textOf(description) : docstring,
      isAnnotated: hasHints(call.all),
      fields: call.all
        .of(parameters.inside)
        .items()
        .flatMap(parameter => pythonField(parameter, docstring)),
      hasTypedResult: /^(?!None$|Any$|Dict$|List$|\w*Content$)[A-Z]/.test(result),
      form: 'registered',
    },
  ]
}

export function pythonTools({ code }: SourceFile): Definition[] {
  const decorated = code.calls(PYTHON_DECORATOR).filter(call => call.isDecorator)
  const handedOver = code.calls(/\.(?:add_tool|tool|from_function)$/).filter(call => !call.isDecorator)
  return [
    ...decorated.flatMap(call => pythonTool(call, call.following())),
    ...handedOver.flatMap(call => {
      const applied = call.following(1).find(token => token.type === '(')?.inside
      const given = applied ?? (call.all.field('func', 'fn') ?? call.args[0])?.tokens
      const name = given?.at(-1)?.text
      const at = code.tokens.findIndex((token, index) => token.text === 'def' && code.tokens[index + 1]?.text === name)
      return at < 0 ? [] : pythonTool(call, code.tokens.slice(at, at + 60))
    }),
  ]
}

export function javaTools({ code }: SourceFile): Definition[] {
  return code
    .calls(/^(?:Mcp)?Tool$/)
    .filter(call => call.isDecorator)
    .map(call => {
      const after = call.following()
      const at = after.findIndex((token, index) => token.type === '(' && !isSign(after[index - 2], '@'))
      const description = call.all.field('description', 'value') ?? (call.all.fields().size ? undefined : call.args[0])
      const parameters = code.of(after[at]?.inside ?? []).items()
      return {
        path: call.path,
        line: call.line,
        name: textOf(call.all.field('name')) ?? after[at - 1]?.text,
        description: description ? textOf(description) : '',
        isAnnotated: hasHints(call.all),
        fields: parameters
          .filter(
            ({ tokens }) =>
              !tokens.some(token => /(?:Context|Exchange)$|[<>]/.test(token.text)) || isSign(tokens[0], '@'),
          )
          .map(parameter => parameter.calls(/^(?:P|(?:Mcp)?Tool(?:Param|Arg))$/).length > 0),
        form: 'registered',
      }
    })
}

/** The members of the struct of that name, in Rust or Go. */
export function structBody({ tokens }: Expression, name: string | undefined): readonly Token[] {
  const at = tokens.findIndex(
    (token, index) =>
      token.type === '{' &&
      [name, 'struct'].every(word => tokens[index - 1]?.text === word || tokens[index - 2]?.text === word),
  )
  return tokens[at]?.inside ?? []
}

const docsOf = (tokens: readonly Token[]): string =>
  tokens
    .flatMap(token => token.docs?.split('\n') ?? [])
    .filter(line => line.trim().startsWith('///'))
    .map(line => line.trim().slice(3).trim())
    .join(' ')

function rustTool(code: Expression, declaration: readonly Token[]): Definition[] {
  const attribute = declaration[1]?.inside ?? []
  const at = declaration.findIndex(token => token.text === 'fn')
  if (at < 0) return []
  const settings = code.of(attribute.find(token => token.type === '(')?.inside ?? [])
  const description = settings.field('description')
  const parameters = declaration[at + 2]?.inside ?? []
  const input = parameters[parameters.findIndex(token => isSign(token, '<')) + 1]?.text
  const members = code.of(structBody(code, input)).items()
  return [
    {
      path: code.path,
      line: declaration[0]?.line ?? 1,
      name: textOf(settings.field('name')) ?? declaration[at + 1]?.text,
      description: description ? textOf(description) : docsOf(declaration.slice(0, at + 1)),
      isAnnotated: hasHints(settings),
      fields: members
        .filter(({ tokens }) => tokens.some(token => isSign(token, ':')))
        .map(member => docsOf(member.tokens) !== '' || member.names(/^description$/).length > 0),
      hasTypedResult: declaration.slice(at + 3, at + 8).some(token => token.text === 'Json'),
      form: 'registered',
    },
  ]
}

export const rustTools = ({ code }: SourceFile): Definition[] =>
  listsIn(code.tokens).flatMap(list =>
    list.flatMap((token, index) => {
      const name = isSign(token, '#') ? list[index + 1]?.inside.findLast(part => part.type === 'name') : undefined
      return /^(?:rig_)?tool$/.test(name?.text ?? '') ? rustTool(code, list.slice(index, index + 40)) : []
    }),
  )
