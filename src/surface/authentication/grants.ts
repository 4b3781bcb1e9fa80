import type { Place } from '../source/expression.js'
import { tokenWhere } from '../source/signs.js'
import type { SourceFile } from '../source/source-file.js'
import { isSign, normalised, type Token } from '../source/tokens.js'

const CLIENT_CODE = /(?:^|\/)client[/.]/

/** A grant that is given as the value of a request's field is asked of another server. */
const isSent = (list: readonly Token[], index: number): boolean =>
  isSign(list[index - 1], ':', '=', ',') && normalised(list[index - 2]?.text ?? '') === 'granttype'

/** A grant type that the code accepts: written out, or as a member of a library's list of grants. */
export const acceptedGrant = (file: SourceFile, value: RegExp, member: RegExp): Place | undefined =>
  tokenWhere(file, (token, index, list) => {
    if (CLIENT_CODE.test(file.path)) return false
    if (token.type === 'string') {
      const constant = isSign(list[index - 1], '=') ? list[index - 2]?.text : undefined
      return value.test(token.text) && !isSent(list, index) && !isNameSent(file, constant) && !isInSentList(file, token)
    }
    const isMember = isSign(list[index - 1], '.', '::') && /grant/i.test(list[index - 2]?.text ?? '')
    return isMember && member.test(normalised(token.text)) && !isSent(list, index - 2)
  })

const isNameSent = (file: SourceFile, name: string | undefined): boolean =>
  name !== undefined && tokenWhere(file, (token, at, list) => token.text === name && isSent(list, at)) !== undefined

/** A Go form holds a list of values for each field. */
const isInSentList = (file: SourceFile, value: Token): boolean =>
  tokenWhere(file, (token, at, list) => token.type === '{' && token.inside[0] === value && isSent(list, at)) !==
  undefined
