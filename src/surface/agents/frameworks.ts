import type { Sign } from '../source/signs.js'

/** The import of each agent framework, and the calls that build an agent with it. */
export const FRAMEWORKS: readonly Sign[] = [
  {
    imports: /^@openai\/agents|^agents(?:\.(?:Agent|Runner|realtime)\b|$)/,
    calls: /^(?:agents\.)?(?:Realtime)?Agent(?:\.create)?$/,
  },
  {
    imports: /^(?:@langchain\/langgraph|langgraph|langchain$|langchain[./]agents|deepagents|org\.bsc\.langgraph4j)/,
    calls:
      /(?:^|\.)(?:StateGraph|AgentExecutor|create_?(?:react_?|deep_?|tool_?calling_?)?agent|create_?(?:supervisor|swarm))$/i,
  },
  {
    imports: /^(?:@mastra\/core|@voltagent\/core|crewai|pydantic_ai|agno|strands|smolagents)\b/,
    calls: /^(?:\w+\.)?(?:Code|ToolCalling)?Agent$/,
  },
  { imports: /^ai$/, calls: /^(?:ToolLoop|Experimental_)?Agent$/ },
  { imports: /^(?:autogen|llama_index\.core\.agent)/, calls: /(?:^|\.)(?:Assistant|Conversable|Function|ReAct)Agent$/ },
  {
    imports: /^(?:(?:com\.)?google\.adk|@google\/adk|google\.golang\.org\/adk)/,
    calls: /(?:^|\.)(?:Llm|Sequential|Parallel|Loop)?Agent(?:\.builder)?$|^(?:llm|sequential|parallel|loop)agent\.New$/,
  },
  {
    imports: /^(?:@anthropic-ai\/claude-(?:agent-sdk|code)|claude_(?:agent|code)_sdk)/,
    calls: /^(?:query|ClaudeSDKClient|AgentDefinition)$/,
  },
  {
    imports: /^(?:github\.com\/(?:cloudwego\/eino|tmc\/langchaingo\/agents)|charm\.land\/fantasy)/,
    calls: /\.New(?:ChatModel|Multi|OneShot|Conversational)?Agent$/,
  },
  { imports: /^rig(?:_core)?\b/, calls: /\.agent$|^AgentBuilder\.new$/ },
  { imports: /^dev\.langchain4j/, calls: /^(?:AiServices\.(?:builder|create)|AgenticServices\.\w+Builder|AiService)$/ },
]

/** Passes a file that may import a framework or declare an agent type. */
export const AGENT_HINT =
  /@openai\/agents|(?:from|import) agents\b|langgraph|langchain|deepagents|@mastra\/|@voltagent|crewai|pydantic_ai|from (?:agno|strands|smolagents|autogen|llama_index)|import autogen|(?:ToolLoop|Experimental_)Agent|google[\w.]{0,12}[./]adk|claude[-_](?:agent|code)|cloudwego\/eino|land\/fantasy|use rig|(?:class|struct|type) \w{0,40}[Aa]gent\b/

export const ORCHESTRATION_HINT =
  /hand_?offs?\b|sub_?agent|as_?tool|agent_?tool|supervisor|conditional_?edges|delegat|group_?chat|managed_agents|AgentDefinition|Swarm|Crew\(|Network/i

/** One agent starts another. */
const SPAWN: Sign = {
  names: /^(?:(?:run|spawn|create|start|with|set)?subagents?|handoffs?|managedagents|(?:new)?agent(?:as)?tool|astool)$/,
}

export const DELEGATION: readonly Sign[] = [
  SPAWN,
  {
    calls:
      /(?:^|\.)(?:add_?conditional_?edges|create_?(?:supervisor|swarm)|supervisorBuilder|(?:Selector|RoundRobin)?GroupChat|Swarm)$/i,
  },
  { names: /^(?:allowdelegation|manageragent|managerllm|supervisoragent|agentnetwork|agentdefinition)$/ },
]

export const STATE_HINT =
  /StateGraph|checkpoint|RunContext|deps_type|(?:state|session)_?(?:schema|service)|output_?key|(?:Agent|Run|Shared|Graph)State|AgenticScope|SessionValue|GenLocalState|Flow\[|Memory\(/i

export const SHARED_STATE: Sign = {
  calls: /(?:^|\.)(?:StateGraph|Memory)$/,
  names:
    /^(?:(?:with)?checkpoint(?:er|store)|runcontext(?:wrapper)?|depstype|stateschema|sessionservice|outputkey|(?:agent|run|shared|graph)state|agenticscope|addsessionvalues?|withgenlocalstate)$/,
}

export const APPROVAL_HINT =
  /interrupt|approval|suspend|human_?in|require_?confirmation|can_?use_?tool|permission_?request/i

export const APPROVAL: Sign = {
  calls: /^(?:interrupt|suspend|(?:adk|compose|tool)\.(?:Stateful)?Interrupt)$/,
  names:
    /^(?:(?:needs|requires?)approval|approvalrequired|(?:with)?interrupt(?:before|after|on)(?:nodes)?|humaninput(?:mode)?|humanintheloop\w*|requireconfirmation|canusetool|(?:create)?permissionrequest)$/,
}

export const CARD_HINT = /AgentCard|well-known\/agent|to_a2a/

export const SERVED_CARD: readonly Sign[] = [
  {
    imports: /a2a/i,
    calls:
      /(?:^|\.)(?:A2A\w{0,20}App(?:lication)?|agentCardHandler|New\w{0,10}AgentCardHandler|PublicAgentCard|FastA2A|to_a2a)$/,
  },
  { calls: /\.to_a2a$/ },
]

export const COMPOSITION_HINT =
  /Saver|Store|Session|Memory|mem0|Sequential|sequence|Parallel|parallel|Loop|Workflow|Send\(|Command|[Rr]out|Selector|[Cc]onditional/

export const LASTING_MEMORY: Sign = {
  calls:
    /(?:^|\.)(?:Async|New)?(?:Postgres|Pg|Sqlite|SQLAlchemy|Redis|Mongo(?:DB)?|LibSQL|Upstash|Database|VertexAi\w{0,12}|LongTerm)(?:Chat)?(?:Saver|Store|Session(?:Service)?|Memory(?:Store|Service)?)(?:\.\w+)?$/i,
}

export const STYLES: readonly Sign[] = [
  SPAWN,
  { calls: /(?:^|\.)(?:StateGraph|NewGraph|createWorkflow)$/ },
  { calls: /(?:^|\.)(?:(?:New)?SequentialAgent|sequenceBuilder|RoundRobinGroupChat)(?:\.\w+)?$/ },
  {
    calls: /(?:^|\.)(?:(?:New)?ParallelAgent|parallelBuilder|Send)(?:\.builder|\.new)?$/,
    imports: /adk|langgraph|langchain4j|rig/,
  },
  { calls: /(?:^|\.)(?:(?:New)?LoopAgent|loopBuilder)(?:\.\w+)?$/ },
  { calls: /(?:^|\.)(?:create_?(?:supervisor|swarm)|supervisorBuilder|Swarm)$/i },
]

export const ROUTING: Sign = {
  calls:
    /(?:^|\.)(?:add_?conditional_?edges|conditionalBuilder|SelectorGroupChat|NewGraphBranch|(?:select|route_?to|choose|pick)_?agent)$/i,
}
