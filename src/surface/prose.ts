const MIN_WORDS = 20
const VERB =
  /^(?:add|analy[sz]e|append|apply|approve|archive|ask|assign|browse|build|calculate|call|cancel|capture|check|clear|click|clone|close|compare|compute|configure|connect|convert|copy|count|crawl|create|delete|deploy|describe|disable|discover|dismiss|download|drop|edit|enable|evaluate|execute|explain|export|extract|fetch|fill|find|fork|format|generate|get|import|insert|inspect|install|invoke|list|load|lookup|manage|mark|merge|move|navigate|open|parse|patch|post|preview|publish|pull|push|put|query|read|refresh|refund|remove|rename|render|replace|reply|request|reset|resolve|restart|restore|retrieve|retry|review|run|save|scan|schedule|scrape|search|select|send|set|show|start|stop|submit|summari[sz]e|switch|sync|take|test|toggle|translate|trigger|update|upload|upsert|validate|verify|view|wait|write|login|logout|register|place|pay|revoke|subscribe|invite|authorize)$/i
export const GUIDANCE =
  /\b(?:use|call) (?:(?:this|it) (?:tool |function |endpoint |operation )?(?:when|to|for|if|before|after|first)|when)|\bwhen to use\b/i
export const CONTRAST = /\b(?:(?:do not|don['’]t|never) (?:use|call)|not for|instead|rather than)\b/i

export const wordsIn = (name: string): string[] => name.split(/[^A-Za-z\d]+|(?<=[a-z])(?=[A-Z])/)

export const holdsVerb = (name: string): boolean => wordsIn(name).some(word => VERB.test(word))

/** Long enough to choose by. */
export const isFull = (description: string): boolean => description.trim().split(/\s+/).length >= MIN_WORDS

/** It also says when to call, or when not to. */
export const guidesCaller = (text: string): boolean => isFull(text) && (GUIDANCE.test(text) || CONTRAST.test(text))
