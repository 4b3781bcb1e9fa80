import { oncePerText } from '../support/collections.js'
import { parentOf } from '../support/paths.js'
import { isSampleDirectory } from './areas/samples.js'
import { isVendored, testTreeOf } from './file-classes.js'
import type { Project } from './project.js'

/** What a project hands out, shows in its manual or tests with, beyond the samples that the areas leave out. */
const NOT_PRODUCT =
  /(?:^|\/)(?:templates?|starters?|sandbox|snippets|docs_src|fuzz|__mocks__|\w{0,40}mocks?|fakes|internal\/test(?:ing|utils?))\//

const holdsSamples = oncePerText(dir => NOT_PRODUCT.test(`${dir}/`) || isSampleDirectory(dir))

/** A sample uses the product, and is no part of it. */
export const isSample = (path: string): boolean => holdsSamples(testTreeOf(path) ?? parentOf(path))

/** False for what belongs to a sample, a test or someone else. */
export const isOfProduct = ({ census }: Project, path: string): boolean =>
  !(isSample(path) || isVendored(path) || census.isExcluded(path)) && testTreeOf(path) === undefined
