/** The NUL-terminated fields of git's output. */
export function* fieldsOf(output: Buffer): Generator<string, undefined> {
  for (let start = 0, end = output.indexOf(0); end >= 0; start = end + 1, end = output.indexOf(0, start)) {
    yield output.toString('utf8', start, end)
  }
}
