import type { ReadFamily } from '../source/tokens.js'

interface Library {
  /** The modules that build a server, as opposed to a client. */
  readonly server: RegExp
  readonly construction: RegExp
  /** Any part of an MCP library. */
  readonly mcp: RegExp
  /** The agent frameworks that define tools. */
  readonly framework: RegExp
}

export const LIBRARIES: Readonly<Record<ReadFamily, Library>> = {
  javascript: {
    server: /^(?:@modelcontextprotocol\/(?:sdk\/)?server|mcp-handler|@vercel\/mcp-adapter|fastmcp|@mastra\/mcp)/,
    construction: /(?:^|\.)(?:(?:Mcp|MCP)?Server|FastMCP|createMcpHandler)$/,
    mcp: /^(?:@modelcontextprotocol\/|mcp-handler|@vercel\/mcp-adapter|fastmcp|@mastra\/mcp)/,
    framework: /^(?:ai$|@ai-sdk\/|@openai\/agents|@?langchain|@mastra\/|@anthropic-ai\/|@?llamaindex|@google\/adk)/,
  },
  python: {
    server: /^(?:mcp\.server|fastmcp)\b/,
    construction: /(?:^|\.)(?:(?:MCP)?Server|FastMCP(?:\.from_\w+)?)$/,
    mcp: /^(?:mcp|fastmcp)\b/,
    framework:
      /^(?:langchain|langgraph|agents\b|pydantic_ai|crewai|smolagents|strands|agno|llama_index|claude_agent_sdk|anthropic)/,
  },
  go: {
    server: /modelcontextprotocol\/go-sdk\/mcp|mark3labs\/mcp-go\/server/,
    construction: /^\w{0,80}(?:mcp|sdk)\w*\.NewServer$|\.NewMCPServer$/i,
    mcp: /modelcontextprotocol\/go-sdk|mark3labs\/mcp-go/,
    framework: /cloudwego\/eino|langchaingo|charm\.land\/fantasy|\/genkit\b/,
  },
  rust: { server: /^rmcp\b/, construction: /\.serve_server$/, mcp: /^rmcp\b/, framework: /^rig(?:_\w+)?\b/ },
  jvm: {
    server: /^io\.modelcontextprotocol\.server|\.mcp\.(?:annotation|server)\./,
    construction: /^McpServer\.a?sync$|^(?:Mcp)?(?:Tool|Resource)$/,
    mcp: /^io\.modelcontextprotocol|\.mcp\.(?:annotation|server)\./,
    framework: /^(?:dev\.langchain4j|org\.springframework\.ai)\./,
  },
}

export const MCP_HINT =
  /modelcontextprotocol[/.](?!io)|mcp-handler|mcp-adapter|fastmcp|@mastra\/mcp|(?:from|import) mcp\b|\/mcp-go\/|\brmcp\b|\.mcp\.(?:annotation|server)\./

export const TOOL_HINT =
  /[iI]nput_?[sS]chema|(?:\b|_)tool(?:_plain)?[(<]|Tool[({]|Tool\.(?:builder|from_function)|[@[][\w.:]{0,40}[tT]ool(?:_plain)?\b|["']function["'],\s+["']?(?:function|name)\b/
