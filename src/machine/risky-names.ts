import { namesCredential } from '../support/credentials.js'

const PRODUCTION = /(?<!_(non|not|no|pre))_(prod|production|prd|live)_/

/** `myApp-prod2` becomes `_my_app_prod_`, so that a pattern can ask for whole segments. */
function segmented(name: string): string {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase()
  return `_${words}_`.replace(/[^a-z]+/g, '_')
}

/** Masked like any other key, but no exposure. Python's image sets `GPG_KEY` to the fingerprint of its signer. */
const PUBLIC_KEY = /^GPG_KEY$|(?:^|_)(?:PUBLIC|PUBLISHABLE)_(?:[A-Z\d]{1,40}_)?KEY$/

/** Several secrets, or a file that holds a credential, give as much away. */
export const isCredentialVariable = (name: string): boolean =>
  !PUBLIC_KEY.test(name) && namesCredential(name.replace(/(?<=SECRET)S$|_(?:FILE|PATH)$/, ''))

export const namesProduction = (name: string): boolean => PRODUCTION.test(segmented(name))
