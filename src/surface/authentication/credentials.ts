import type { Place } from '../source/expression.js'
import { type Library, libraryUse } from '../source/libraries.js'
import { type TokenTest, tokenWhere } from '../source/signs.js'
import type { SourceFile } from '../source/source-file.js'
import type { Search } from '../source/sources.js'
import { isSign, type Token } from '../source/tokens.js'

const HEADER = /^(?:http_)?(?:authorization|(?:x[-_])?(?:api[-_]?key|auth[-_]token|access[-_]token))$/i
const HEADER_READER = /(?:^|\.)(?:get|Get|getHeader|GetHeader|get_one|header|Header|RequestHeader|HeaderParam)$/
const REQUEST = /^(?:r|c|ctx|req|request|headers?|meta|RequestHeader|HeaderParam)$/i
const SECRET = /^(?:[A-Z][A-Z\d_]*_)?(?:TOKEN|API_?KEY|ACCESS_KEY|CLIENT_SECRET)$/
const ENVIRONMENT = /^(?:env|environ|getenv|lookupenv|envvar|envvars|var|var_os)$/i
const ENVIRONMENT_READER = /(?:getenv|lookupenv|environ\.get|env\.(?:var|get)|bindenv)$/i

/** Libraries that take a key or a bearer token from a request. */
const TOKEN_GUARDS: readonly Library[] = [
  { module: /^(?:express-jwt|express-oauth2-jwt-bearer|koa-jwt)$/, callee: /^(?:expressjwt|auth|jwt)$/ },
  { module: /^hono\/(?:bearer-auth|jwt|jwk)$/, callee: /^(?:bearerAuth|jwt|jwk)$/ },
  { module: /^passport-(?:jwt|http-bearer|headerapikey)$/, callee: /Strategy$/ },
  { module: /^@fastify\/(?:jwt|bearer-auth)$/, callee: /\.register$/ },
  { module: /^@modelcontextprotocol\//, callee: /^requireBearerAuth$/ },
  { module: /^fastapi\.security\b/, callee: /^(?:HTTPBearer|HTTPBasic|APIKey(?:Header|Query)|OAuth2\w+Bearer)$/ },
  { module: /^flask_(?:jwt_extended|httpauth)\b/, callee: /^(?:jwt_required|HTTPTokenAuth)$/ },
  { module: /^rest_framework(?:_simplejwt|\.authtoken)\b/, callee: /\.as_view$|^Token\.objects\./ },
  { module: /^(?:fastmcp|mcp)\.server\.auth\b/, callee: /^(?:\w+Verifier|AuthSettings|BearerAuth\w+)$/ },
  { module: /go-chi\/jwtauth|labstack\/echo-jwt|appleboy\/gin-jwt/, callee: /^(?:jwtauth|echojwt|jwt)\.\w+$/ },
  {
    module: /^(?:actix_?web_?httpauth|tower_?http)\b/,
    callee: /^(?:HttpAuthentication|ValidateRequestHeaderLayer)\.bearer$/,
  },
  { module: /^org\.springframework\.security\b/, callee: /\.(?:oauth2ResourceServer|httpBasic)$/ },
]

export const GUARDED: Search = libraryUse(
  /express-jwt|jwt-bearer|koa-jwt|hono\/(?:bearer-auth|jw[tk])|passport-|@fastify\/(?:jwt|bearer)|requireBearerAuth|fastapi\.security|flask_(?:jwt|httpauth)|simplejwt|\.authtoken|mcp\.server\.auth|jwtauth|echo-jwt|gin-jwt|::bearer\(|springframework\.security/,
  TOKEN_GUARDS,
)

const isHeader = (token: Token | undefined): boolean => token !== undefined && HEADER.test(token.text)

const headerRead = (file: SourceFile): Place | undefined =>
  file.code.calls(HEADER_READER).find(({ callee, args }) => {
    const isRead = args.length === 1 || /get$/.test(callee)
    const isOfRequest = callee === '.get' ? file.family === 'rust' : callee.split('.').some(part => REQUEST.test(part))
    return isRead && isOfRequest && isHeader(args[0]?.resolved().tokens.at(-1))
  }) ??
  tokenWhere(file, (token, index, list) => {
    if (!/^(?:headers|META)$/.test(token.text) || !REQUEST.test(list[index - 2]?.text ?? '')) return false
    const next = list[index + 1]
    if (next?.type === '[') return isHeader(next.inside[0]) && !isSign(list[index + 2], '=')
    return isSign(next, '.', '?.') && isHeader(list[index + 2]) && !isSign(list[index + 3], '=')
  })

/** The code reads a credential from the headers of a request. A Go transport reads those that it sends itself. */
export const READS_HEADER: Search = {
  // The hint passes over `header(name, value)`, with which a client sets one.
  hint: /(?:header|\.get|\.META)[\w.?:]{0,12}[.([][\w:]{0,16}['"]?(?:http_)?(?:authorization|(?:x[-_])?(?:api[-_]?key|auth-token|access-token))\b(?!['"]?,(?<=header\([\w:'"-]{1,40},))/i,
  seenIn: file => (file.code.names(/^roundtrip$/).length > 0 ? undefined : headerRead(file)),
}

const readsVariable: TokenTest = (token, index, list) => {
  if (token.type !== 'name' || !ENVIRONMENT.test(token.text)) return false
  const at = list.slice(index + 1, index + 4).findIndex(each => SECRET.test((each.inside[0] ?? each).text))
  return at >= 0 && !isSign(list[index + at + 2], '=')
}

/** The code takes a credential from the environment: by its name, through a constant, a struct tag or a library. */
export const READS_ENVIRONMENT: Search = {
  hint: /_(?:TOKEN|API_?KEY|ACCESS_KEY|CLIENT_SECRET)\b|[Ee]nv\W{1,3}(?:TOKEN|API_KEY)\b|(?:Token|Key)FromEnv|AutomaticEnv/,
  seenIn: file =>
    tokenWhere(file, readsVariable) ??
    file.code.calls(ENVIRONMENT_READER).find(({ args }) => SECRET.test(args[0]?.text() ?? '')) ??
    file.code.calls(/(?:Token|Key)FromEnv\w{0,80}$/)[0] ??
    (file.code.calls(/\.AutomaticEnv$/)[0] &&
      file.code.calls(/\.GetString$/).find(({ args }) => SECRET.test(args[0]?.text()?.toUpperCase() ?? ''))) ??
    file.code.strings(/\benv:"\w*(?:TOKEN|API_KEY)\b/)[0],
}

/** The code puts a credential into a request of its own. */
export const SENDS_HEADER: Search = {
  hint: /["'`](?:Bearer|token) [$%{"']|bearer_auth\(/,
  seenIn: ({ code }) =>
    code.calls(/\.bearer_auth$/)[0] ??
    ((code.names(/^authorization$/)[0] ?? code.strings(/^authorization$/i)[0]) &&
      code.strings(/^(?:Bearer|token) /)[0]),
}

const HOSTED_PROVIDERS: readonly Library[] = [
  { module: /^(?:@clerk\/|clerk_backend_api)/, callee: /^(?:auth|getAuth|clerkMiddleware|currentUser|Clerk)$/ },
  { module: /^(?:@auth0\/|express-openid-connect$|auth0\b)/, callee: /^(?:auth|handleAuth|Auth0Client|GetToken)$/ },
  { module: /^(?:@workos-inc\/|workos\b)/, callee: /^(?:WorkOS(?:Client)?|authkitMiddleware|withAuth)$/ },
  { module: /^(?:@supabase\/|supabase\b)/, callee: /\.auth\.\w+$/ },
]

/** A hosted identity provider keeps its settings outside the repository. */
export const HOSTED: Search = libraryUse(/clerk|auth0|express-openid-connect|workos|supabase/, HOSTED_PROVIDERS)

const LOGINS: readonly Library[] = [
  { module: /^(?:next-auth|@auth\/\w+|better-auth|lucia)$/, callee: /^(?:NextAuth|\w*Auth|Lucia)$/ },
  { module: /^passport$/, callee: /^passport\.(?:use|authenticate)$/ },
  { module: /^(?:express|cookie|iron)-session$/, callee: /[sS]ession$/ },
  { module: /^(?:flask_login|django\.contrib\.auth)\b/, callee: /^(?:login_required|login_user|login|LoginManager)$/ },
  { module: /gorilla\/sessions|gin-contrib\/sessions|markbates\/goth/, callee: /^(?:sessions|goth|gothic)\.\w+$/ },
  {
    module: /^(?:axum_?login|tower_?sessions|actix_?(?:session|identity))\b/,
    callee: /^(?:Auth|Session|Identity)\w+\.\w+$/,
  },
  { module: /^org\.springframework\.security\b/, callee: /\.(?:formLogin|oauth2Login)$/ },
]

/** A login for people, with a session. */
export const LOGIN: Search = libraryUse(
  /next-auth|@auth\/|better-auth|['"](?:lucia|passport|\w+-session)['"]|flask_login|django\.contrib\.auth|(?:gorilla|gin-contrib)\/sessions|markbates\/goth|axum_login|tower_sessions|actix_(?:session|identity)|springframework\.security/,
  LOGINS,
)
