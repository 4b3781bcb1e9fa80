import { expect, test } from '@jest/globals'
import { lacksPermission, OutOfBounds, retrier, waitAfter, withRetries } from '../../src/github/failures.js'

const failure = (status, message, headers = {}) => Object.assign(new Error(message), { status, response: { headers } })
const spent = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1030' }

test.each([
  [failure(403, 'Resource not accessible by integration', { 'x-ratelimit-remaining': '900' }), undefined, true],
  [failure(403, 'Unable to create comment because issue is locked.'), undefined, false],
  [failure(403, 'Slow down', { 'retry-after': '7' }), 7000, false],
  [failure(403, 'API rate limit exceeded', spent), 30_000, false],
  [failure(403, 'You have exceeded a secondary rate limit'), 60_000, false],
  [failure(429, 'Too Many Requests'), 60_000, false],
  [failure(502, 'Bad Gateway'), 2000, false],
  [failure(422, 'Validation Failed'), undefined, false],
  [Object.assign(failure(500, 'Too large'), { cause: new OutOfBounds() }), undefined, false],
  [new TypeError('Not from GitHub'), undefined, false],
])('%s: waits %s ms, lacks permission: %s', (error, wait, lacks) => {
  expect([waitAfter(error, 2, 1_000_000), lacksPermission(error)]).toEqual([wait, lacks])
})

test('does not sit out a long rate limit', async () => {
  const error = failure(429, 'Too Many Requests', { 'retry-after': '3600' })
  await expect(withRetries(() => Promise.reject(error))).rejects.toBe(error)
})

test('the work of one retrier shares its allowance of waiting', async () => {
  const error = failure(502, 'Bad Gateway', { 'retry-after': '0.02' })
  const failOnce = async isRetry => (isRetry ? 'done' : Promise.reject(error))
  const retry = retrier(30)
  await expect(retry(failOnce)).resolves.toBe('done')
  await expect(retry(failOnce)).rejects.toBe(error)
})
