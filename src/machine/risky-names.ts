import { namesCredential } from '../support/credentials.js'

const PRODUCTION = /(?<!_(non|not|no|pre))_(prod|production|prd|live)_/

/** `myApp-prod2` becomes `_my_app_prod_`, so that a pattern can ask for whole segments. */
function segmented(name: string): string {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase()
  return `_${words}_`.replace(/[^a-z]+/g, '_')
}

/** A file that holds a credential gives as much away. */
export const isCredentialVariable = (name: string): boolean => namesCredential(name.replace(/_(?:FILE|PATH)$/, ''))

export const namesProduction = (name: string): boolean => PRODUCTION.test(segmented(name))
