import type { Sign } from '../source/signs.js'

const QUERIES =
  /(?:^|\.)(?:a?(?:similarity_?)?search(?:_?(?:points|with_?score|in_?context|by_?vector|batch))?|m(?:ulti_?)?search|a?query(?:_?points)?|(?:search|query)Async|near_?(?:text|vector)|nearest_?to|vector_?search|as_?retriever|hybrid(?:_?search)?|(?:cosine|l2)_?distance|get_(?:top_n|scores)|New(?:Search|Match)\w{0,10})$/i

export const STORE_HINT =
  /pgvector|pinecone|qdrant|weaviate|chroma(?:db|-go)|_chroma|lancedb|milvus|faiss|vector_?stores?\b|elastic|opensearch|meili|typesense|orama|bleve|tantivy|lucene|bm25|minisearch|whoosh|tsquery|postgres\.search|\smatch \\?[?:$%]| <[=#-]> ?[$%:?(]/i

export const VECTOR_STORE: Sign = {
  imports: /pgvector|pinecone|qdrant|weaviate|chroma(?:db|-go)|_chroma|lancedb|milvus|faiss|vector_?stores?\b/i,
  calls: QUERIES,
}

export const TEXT_INDEX: Sign = {
  imports:
    /elasticsearch|olivere\/elastic|opensearch|meilisearch|typesense|orama|bleve|tantivy|lucene|bm25|minisearch|whoosh|postgres\.search/i,
  calls: new RegExp(`${QUERIES.source}|^(?:SearchQuery|BM25Retriever\\.\\w+)$`, 'i'),
}

export const SQL_QUERY = /\b(?:select|where|order by)\b/i
export const VECTOR_SQL = /\w <[=#-]> ?[$%:?(]/
export const TEXT_SQL = /to_tsquery\s?\(|\b(?:where|and) [\w."]{1,60} match [?:$%]/i

/** A file that imports one of these runs in a page, where an agent cannot call it. */
export const BROWSER = /^(?:react|preact|vue|svelte|solid-js|lit)(?:\/|$)/

export const DATABASE_HINT =
  /prisma|drizzle-orm|typeorm|sequelize|mongo|knex|kysely|['"](?:pg|postgres|mysql2)['"/]|sqlite|sqlalchemy|sqlmodel|django\.db|psycopg|asyncpg|database\/sql|gorm\.io|jackc\/pgx|sqlx|diesel|sea_orm|\.persistence|springframework\.(?:data|jdbc)|java\.sql/

export const DATABASE =
  /^(?:@prisma\/client|drizzle-orm|typeorm|sequelize|(?:py)?mongo(?:ose|db)?|knex|kysely|pg|postgres|mysql2|(?:better-|node:|bun:|ru)?sqlite3?|(?:flask_)?sqlalchemy|sqlmodel|django\.db|psycopg2?|asyncpg|database\/sql|gorm\.io|github\.com\/jackc\/pgx|go\.mongodb|sqlx|diesel|sea_orm|(?:jakarta|javax)\.persistence|org\.springframework\.(?:data|jdbc)|java\.sql)(?:[./]|$)/

export const HYBRID: Sign = {
  names: /^(?:with)?hybrid(?:search|query)?$|^ensembleretriever$|^fusionquery$/,
  strings: /^hybrid$/,
}
export const FILTERS: Sign = {
  names: /^(?:with|query|metadata|pre)?filters?(?:by|expr)?$|^where$|^tenant(?:id)?$|^namespace$/,
}
export const PAGING: Sign = { names: /^(?:cursor|offset|page|pagetoken)$/ }

export const QUALITY_HINT = /re_?rank|rrf|fusion|cross_?encoder|EnsembleRetriever|overlap/i
export const FUSION: Sign = {
  names: /^(?:\w{0,20}rerank\w{0,20}|rrf\w{0,12}|\w{0,12}rankfusion|crossencoder|fusionquery|ensembleretriever)$/,
}
export const CHUNK_SIZE: Sign = { names: /^(?:with|default|max)?(?:chunksize|segmentsize\w*)$|^chunkconfig$/ }
export const CHUNK_OVERLAP: Sign = { names: /^(?:with|default|max)?(?:chunk)?overlap(?:size|tokens|chars)?$/ }
export const METRICS: Sign = { names: /ndcg|^mrr|recallat|meanreciprocalrank|^context(?:ual)?(?:recall|precision)/ }

export const DESIGN_HINT =
  /graph_?(?:rag|retriev|cypher)|light_?rag|colbert|colpali|contextual|decompos|sub_?que|multi_?query/i
export const FITTED_DESIGN: Sign = {
  calls:
    /graph_?(?:rag|retriev|cypher)|light_?rag|colbert|colpali|contextual(?:i[sz]ed?)?_?(?:embed|chunk)|decompose_?(?:query|question)|query_?decompos|sub_?que(?:stion|ries)|multi_?query_?retriever/i,
}
export const REMOVAL: Sign = {
  calls:
    /(?:^|\.)(?:a?delete(?:_?(?:one|many|all|points|documents?|term|vectors?|by_?\w{1,12}|async))?|re_?index\w{0,20}|rebuild_?index)$/i,
}
