import type { Report } from '../model/report.js'
import type { Repository } from '../repo/repository.js'
import { assessSurface } from '../surface/assess.js'
import { DIMENSIONS } from '../surface/catalogue.js'

export const scanSurface = (repo: Repository, base?: Repository): Promise<Partial<Report>> =>
  assessSurface(DIMENSIONS, { repo, base, now: repo.now })
