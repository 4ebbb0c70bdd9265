// Seeded patch files, in the styles that people and programs write.

export class Random {
  constructor(seed) {
    this.state = Math.imul(seed + 1, 0x9e3779b1)
  }

  next() {
    this.state = (this.state + 0x6d2b79f5) | 0
    let t = Math.imul(this.state ^ (this.state >>> 15), 1 | this.state)
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32
  }

  chance(probability) {
    return this.next() < probability
  }

  pick(items) {
    return items[Math.floor(this.next() * items.length)]
  }

  shuffle(items) {
    return items.map((item) => [this.next(), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item)
  }
}

class Writer {
  comments = []
  #anchors = 0

  constructor(random) {
    this.random = random
    this.step = random.pick([2, 2, 2, 4, 1, 3])
    this.talkative = random.pick([0, 0.15, 0.5])
  }

  comment() {
    const text = `# ${this.comments.length} ${this.random.pick(['note', '注释 🙂', '- id: dsh-agents-toml', 'a, b] c}', "it's: \"x\"", 'config:'])};`
    this.comments.push(text)
    return text
  }

  trailing() {
    return this.random.chance(this.talkative) ? this.random.pick([' ', '   ', '\t']) + this.comment() : this.random.pick(['', '', '', '', '  '])
  }

  between(indent) {
    return (this.random.chance(0.1) ? '\n' : '') + (this.random.chance(this.talkative) ? `${' '.repeat(this.random.pick([0, indent]))}${this.comment()}\n` : '')
  }

  key(name) {
    return this.random.pick([name, name, name, name, name, name, `"${name}"`, `'${name}'`, `${name} `])
  }

  scalar(value) {
    const { random } = this
    if (value?.__jsExpr) return random.pick([`!!js ${JSON.stringify(value.__jsExpr)}`, `{ __jsExpr: ${JSON.stringify(value.__jsExpr)} }`])
    if (value === null) return random.pick(['null', '~'])
    const anchor = random.chance(0.05) ? `&unused${this.#anchors++} ` : ''
    if (typeof value === 'boolean') return anchor + random.pick([`${value}`, `${value}`, `${value}`.toUpperCase(), `!!bool ${value}`])
    if (typeof value !== 'string') return anchor + value
    const plain = /^[a-z][\w-]*$/i.test(value) && value !== 'true' ? [value, value, value, `!!str ${value}`] : []
    return anchor + random.pick([...plain, JSON.stringify(value), value.includes('\n') ? JSON.stringify(value) : `'${value}'`])
  }

  // With an indent, over several lines.
  flow(value, indent) {
    if (value === null || typeof value !== 'object' || value.__jsExpr) return this.scalar(value)
    const deeper = () => (indent !== undefined && this.random.chance(0.6) ? indent + 2 : undefined)
    const [open, close] = Array.isArray(value) ? '[]' : '{}'
    const items = Object.entries(value).map(([key, item]) => () => (Array.isArray(value) ? '' : `${this.key(key)}: `) + this.flow(item, deeper()))
    const last = items.length > 0 && this.random.chance(0.2) ? ',' : ''
    const padding = this.random.pick(['', ' '])
    if (indent === undefined) return `${open}${padding}${items.map((item) => item()).join(', ')}${last}${padding}${close}`
    const lines = items.map((item, index) => `${' '.repeat(indent + 2)}${item()}${index + 1 < items.length ? ',' : last}${this.trailing()}\n`)
    return `${open}${this.trailing()}\n${lines.join('')}${' '.repeat(indent)}${close}`
  }

  // What follows `key:`, to the end of its last line.
  value(value, indent) {
    const { random } = this
    const deeper = indent + this.step
    if (value === null && random.chance(0.6)) return `${this.trailing()}\n`
    if (typeof value === 'string' && (value.includes('\n') || random.chance(0.04))) {
      const header = value.includes('\n') ? random.pick(['|', '|+', '>', '|-']) : random.pick(['>-', '|-'])
      return ` ${header}${this.trailing()}\n${value.split('\n').map((line) => (line ? `${' '.repeat(deeper)}${line}\n` : '\n')).join('')}`
    }
    if (value === null || typeof value !== 'object' || value.__jsExpr) {
      return `${random.chance(0.05) ? `${this.trailing()}\n${' '.repeat(deeper)}` : ' '}${this.scalar(value)}${this.trailing()}\n`
    }
    if (Object.keys(value).length === 0 || random.chance(0.25)) return ` ${this.flow(value, random.chance(0.4) ? deeper : undefined)}${this.trailing()}\n`
    const head = `${random.chance(0.08) ? ` &unused${this.#anchors++}` : ''}${this.trailing()}\n${this.between(deeper)}`
    const dashes = random.pick([indent, deeper])
    if (Array.isArray(value)) return head + value.map((row) => this.row(row, dashes)).join('')
    return `${head}${' '.repeat(deeper)}${this.map(value, deeper)}`
  }

  map(map, indent) {
    return Object.entries(map).map(([key, value], index) => `${index ? this.between(indent) + ' '.repeat(indent) : ''}${this.key(key)}:${this.value(value, indent)}`).join('')
  }

  row(row, indent) {
    const dash = `${' '.repeat(indent)}-`
    if (this.random.chance(0.15)) return `${dash} ${this.flow(row)}${this.trailing()}\n`
    if (this.random.chance(0.1)) return `${dash}${this.trailing()}\n${' '.repeat(indent + 2)}${this.map(row, indent + 2)}`
    const gap = this.random.pick([1, 1, 1, 3])
    return dash + ' '.repeat(gap) + this.map(row, indent + 1 + gap)
  }
}

function ownRow(random) {
  const flag = () => random.pick([true, false, true, false, 'true', 'yes', null, 1])
  const entries = Object.entries({
    trustProjectAgents: flag(),
    watchDefinitions: flag(),
    reportFailuresToModel: flag(),
    toolName: random.pick(['crew', 'delegate', 7, { a: 1 }]),
    projectAgentsDir: 'team/agents',
    defaultProvider: { __jsExpr: "process.env.P ?? 'spawn'" },
    notes: random.pick(['two\nlines', 'kept\nblank\n']),
    nested: { deep: { er: 1 } },
  })
  const config = random.chance(0.1) ? null : Object.fromEntries(random.shuffle(entries).slice(0, random.pick([0, 1, 1, 2, 3, 5])))
  const fields = [
    ['id', 'dsh-agents-toml'],
    ...(random.chance(0.85) ? [['config', config]] : []),
    ...(random.chance(0.2) ? [['name', random.pick(['dsh-agents-core', 'dsh-agents-core', 'another'])]] : []),
    ...(random.chance(0.15) ? [['disabled', false]] : []),
  ]
  return Object.fromEntries(random.chance(0.3) ? random.shuffle(fields) : fields)
}

function otherRow(random, index) {
  return random.pick([
    { id: 'tool-ralph', disabled: true },
    { id: 'llm', config: { apiKey: `sk-SECRET${index}`, root: { __jsExpr: "dshHomePath('logs')" } } },
    { id: 'system-prompt', config: { persona: random.pick(['You work in {{cwd}}.\n- id: dsh-agents-toml\n# no comment', '中文\n\n']) } },
    { insert: [{ id: `extra${index}`, name: 'pkg', config: { watchDefinitions: true, key: 'SECRET' } }] },
  ])
}

// The text, with the comments and the other rows that an edit must leave as they are.
export function generate(random) {
  const writer = new Writer(random)
  const rows = Array.from({ length: random.pick([0, 1, 1, 2, 3, 4]) }, (_, index) => (random.chance(0.5) ? ownRow(random) : otherRow(random, index)))
  const style = random.pick(['block', 'block', 'block', 'block', 'flow', 'json'])
  const kept = []
  let text
  if (style === 'json') {
    text = `${JSON.stringify(rows, null, random.pick([0, 2, 4]))}\n`
  } else {
    text = writer.between(0) + (random.chance(0.3) ? `${random.pick(['', '%YAML 1.2\n'])}---${writer.trailing()}\n` : '')
    const indent = random.pick([0, 0, 0, 2])
    if (style === 'flow' || rows.length === 0) {
      text += `${writer.flow(rows, random.chance(0.5) ? 0 : undefined)}${writer.trailing()}\n`
    } else {
      for (const row of rows) {
        const written = writer.row(row, indent)
        if (row.id !== 'dsh-agents-toml') kept.push(written.trimEnd())
        text += writer.between(indent) + written
      }
      const dash = ' '.repeat(indent)
      if (random.chance(0.2)) text += `${dash}- id: llm\n${dash}  config: &shared { a: 1 }\n${dash}- id: system-prompt\n${dash}  config: *shared\n`
    }
    text += writer.between(0) + (random.chance(0.1) ? '...\n' : '')
  }
  if (random.chance(0.15)) text = text.slice(0, -1)
  const newline = random.chance(0.2) ? '\r\n' : '\n'
  const saved = (part) => part.replaceAll('\n', newline)
  return { text: (random.chance(0.1) ? '\ufeff' : '') + saved(text), kept: [...kept, ...writer.comments].map(saved), style, newline }
}
