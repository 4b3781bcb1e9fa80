import type { Files } from '../files.js'
import type { Dependency } from './dependencies.js'
import { numericPin } from './pins.js'

const jvm = (name: string, version?: string): Dependency => ({ ecosystem: 'jvm', name, version: numericPin(version) })

export async function readPom(files: Files, path: string): Promise<Dependency[]> {
  const project = (await files.xml(path)).get('project')
  const dependencies = [project.get('dependencyManagement'), project].flatMap(holder =>
    holder.get('dependencies', 'dependency').items(),
  )
  return [project.get('parent'), ...dependencies].map(dependency => {
    const written = dependency.get('version').text
    const property = written?.match(/^\$\{(.+)\}$/)?.[1]
    return jvm(dependency.get('groupId').text ?? '', property ? project.get('properties', property).text : written)
  })
}

/** A build script is a program, so only coordinates and plugin ids that it spells out are seen. */
export async function readGradleScript(files: Files, path: string): Promise<Dependency[]> {
  const lines = (await files.lines(path)).filter(line => !/^\s*(?:\/\/|\/?\*)/.test(line))
  return lines.flatMap(line => {
    const [, name, version] =
      /["']([\w.-]+):[\w.-]+(?::([^"']*))?["']/.exec(line) ??
      /^\s*id[ (]["']([\w.-]+)["']\)?(?: version ["']([^"']*))?/.exec(line) ??
      []
    return name ? [jvm(name, version)] : []
  })
}

export async function readVersionCatalog(files: Files, path: string): Promise<Dependency[]> {
  const catalog = await files.toml(path)
  return catalog
    .get('libraries')
    .entries()
    .map(([, library]) => {
      const [group = '', , inline] = library.get('module').or(library.get('group')).or(library).text?.split(':') ?? []
      const reference = library.get('version', 'ref').text
      return jvm(group, inline ?? (reference ? catalog.get('versions', reference) : library.get('version')).text)
    })
}

export async function readWrapper(files: Files, path: string): Promise<Dependency[]> {
  const url = (await files.lines(path)).find(line => line.startsWith('distributionUrl')) ?? ''
  const [, name, version] = /\b(gradle|maven)-(\d[\w.-]{0,40})-(?:bin|all)\./.exec(url) ?? []
  return name ? [{ ecosystem: 'tool', name, version: numericPin(version) }] : []
}
