// Seeded patch files, in the styles that people and programs write.

const spaces = (count) => ' '.repeat(count)

// A `!!js` expression is an object here, but it is written as one value.
const isScalar = (value) =>
  value === null || typeof value !== 'object' || Boolean(value.__jsExpr)

// Writes values as YAML in a random style. A choice that is listed several
// times is picked more often.
class Writer {
  comments = []
  #anchors = 0

  constructor(random) {
    this.random = random
    this.indentStep = random.pick([2, 2, 2, 4, 1, 3])
    this.commentChance = random.pick([0, 0.15, 0.5])
  }

  comment() {
    const words = this.random.pick([
      'note',
      '注释 🙂',
      '- id: dsh-agents-toml',
      'a, b] c}',
      'it\'s: "x"',
      'config:',
    ])
    // The number makes each comment unique, so that the loss of any one is
    // noticed.
    const text = `# ${this.comments.length} ${words};`
    this.comments.push(text)
    return text
  }

  unusedAnchor() {
    const anchor = `&unused${this.#anchors}`
    this.#anchors += 1
    return anchor
  }

  // Returns what may end a line: a comment, some blanks or nothing.
  trailing() {
    if (this.random.chance(this.commentChance))
      return this.random.pick([' ', '   ', '\t']) + this.comment()
    return this.random.pick(['', '', '', '', '  '])
  }

  // Returns what may stand between two lines: an empty line, a comment, both or
  // nothing.
  between(indent) {
    let text = ''
    if (this.random.chance(0.1)) text += '\n'
    if (this.random.chance(this.commentChance))
      text += `${spaces(this.random.pick([0, indent]))}${this.comment()}\n`
    return text
  }

  key(name) {
    return this.random.pick([
      name,
      name,
      name,
      name,
      name,
      name,
      `"${name}"`,
      `'${name}'`,
      `${name} `,
    ])
  }

  scalar(value) {
    const { random } = this
    if (value?.__jsExpr)
      return random.pick([
        `!!js ${JSON.stringify(value.__jsExpr)}`,
        `{ __jsExpr: ${JSON.stringify(value.__jsExpr)} }`,
      ])
    if (value === null) return random.pick(['null', '~'])
    const anchor = random.chance(0.05) ? `${this.unusedAnchor()} ` : ''
    if (typeof value === 'boolean')
      return (
        anchor +
        random.pick([
          `${value}`,
          `${value}`,
          `${value}`.toUpperCase(),
          `!!bool ${value}`,
        ])
      )
    if (typeof value !== 'string') return anchor + value
    const canBePlain = /^[a-z][\w-]*$/i.test(value) && value !== 'true'
    const plain = canBePlain ? [value, value, value, `!!str ${value}`] : []
    const doubleQuoted = JSON.stringify(value)
    const singleQuoted = value.includes('\n') ? doubleQuoted : `'${value}'`
    return anchor + random.pick([...plain, doubleQuoted, singleQuoted])
  }

  // Writes a value in brackets. It takes one line, or several if `indent` is
  // given.
  flow(value, indent) {
    if (isScalar(value)) return this.scalar(value)
    const isList = Array.isArray(value)
    const isOneLine = indent === undefined
    const [open, close] = isList ? '[]' : '{}'
    const entries = Object.entries(value)
    const lastComma = entries.length > 0 && this.random.chance(0.2) ? ',' : ''
    const padding = this.random.pick(['', ' '])
    const writeEntry = ([key, item]) => {
      const prefix = isList ? '' : `${this.key(key)}: `
      const itemIndent =
        !isOneLine && this.random.chance(0.6) ? indent + 2 : undefined
      return prefix + this.flow(item, itemIndent)
    }
    if (isOneLine)
      return `${open}${padding}${entries.map(writeEntry).join(', ')}${lastComma}${padding}${close}`

    let lines = ''
    for (const [index, entry] of entries.entries()) {
      const comma = index + 1 < entries.length ? ',' : lastComma
      lines += `${spaces(indent + 2)}${writeEntry(entry)}${comma}${this.trailing()}\n`
    }
    return `${open}${this.trailing()}\n${lines}${spaces(indent)}${close}`
  }

  blockScalar(text, indent) {
    const header = this.random.pick(
      text.includes('\n') ? ['|', '|+', '>', '|-'] : ['>-', '|-'],
    )
    const lines = text
      .split('\n')
      .map((line) => (line ? spaces(indent) + line : ''))
    return ` ${header}${this.trailing()}\n${lines.join('\n')}\n`
  }

  // Writes what follows `key:`, to the end of its last line.
  value(value, indent) {
    const { random } = this
    const deeper = indent + this.indentStep
    if (value === null && random.chance(0.6)) return `${this.trailing()}\n`
    if (
      typeof value === 'string' &&
      (value.includes('\n') || random.chance(0.04))
    )
      return this.blockScalar(value, deeper)
    if (isScalar(value)) {
      const startsOnNextLine = random.chance(0.05)
      const gap = startsOnNextLine
        ? `${this.trailing()}\n${spaces(deeper)}`
        : ' '
      return `${gap}${this.scalar(value)}${this.trailing()}\n`
    }
    if (Object.keys(value).length === 0 || random.chance(0.25)) {
      const flowIndent = random.chance(0.4) ? deeper : undefined
      return ` ${this.flow(value, flowIndent)}${this.trailing()}\n`
    }
    const anchor = random.chance(0.08) ? ` ${this.unusedAnchor()}` : ''
    const head = `${anchor}${this.trailing()}\n${this.between(deeper)}`
    const dashIndent = random.pick([indent, deeper])
    if (Array.isArray(value))
      return head + value.map((row) => this.row(row, dashIndent)).join('')
    return `${head}${spaces(deeper)}${this.map(value, deeper)}`
  }

  // The caller indents the first key, because that key may share its line with
  // a dash.
  map(map, indent) {
    let text = ''
    for (const [key, value] of Object.entries(map)) {
      if (text !== '') text += this.between(indent) + spaces(indent)
      text += `${this.key(key)}:${this.value(value, indent)}`
    }
    return text
  }

  row(row, indent) {
    const dash = `${spaces(indent)}-`
    if (this.random.chance(0.15))
      return `${dash} ${this.flow(row)}${this.trailing()}\n`
    if (this.random.chance(0.1))
      return `${dash}${this.trailing()}\n${spaces(indent + 2)}${this.map(row, indent + 2)}`
    const gap = this.random.pick([1, 1, 1, 3])
    return dash + spaces(gap) + this.map(row, indent + 1 + gap)
  }
}

function pluginRow(random) {
  const flag = () =>
    random.pick([true, false, true, false, 'true', 'yes', null, 1])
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
  let config = null
  if (!random.chance(0.1)) {
    const shuffled = random.shuffle(entries)
    const count = random.pick([0, 1, 1, 2, 3, 5])
    config = Object.fromEntries(shuffled.slice(0, count))
  }
  const fields = [['id', 'dsh-agents-toml']]
  if (random.chance(0.85)) fields.push(['config', config])
  if (random.chance(0.2))
    fields.push([
      'name',
      random.pick(['dsh-agents-core', 'dsh-agents-core', 'another']),
    ])
  if (random.chance(0.15)) fields.push(['disabled', false])
  return Object.fromEntries(
    random.chance(0.3) ? random.shuffle(fields) : fields,
  )
}

function otherRow(random, index) {
  return random.pick([
    { id: 'tool-ralph', disabled: true },
    {
      id: 'llm',
      config: {
        apiKey: `sk-SECRET${index}`,
        root: { __jsExpr: "dshHomePath('logs')" },
      },
    },
    {
      id: 'system-prompt',
      config: {
        persona: random.pick([
          'You work in {{cwd}}.\n- id: dsh-agents-toml\n# no comment',
          '中文\n\n',
        ]),
      },
    },
    {
      insert: [
        {
          id: `extra${index}`,
          name: 'pkg',
          config: { watchDefinitions: true, key: 'SECRET' },
        },
      ],
    },
  ])
}

// Returns the rows in block style, and the text of each row that is not the
// plugin's.
function blockRows(writer, rows, indent) {
  let text = ''
  const otherRows = []
  for (const row of rows) {
    const written = writer.row(row, indent)
    if (row.id !== 'dsh-agents-toml') otherRows.push(written.trimEnd())
    text += writer.between(indent) + written
  }
  if (writer.random.chance(0.2)) {
    const rowsWithAnAlias = [
      '- id: llm',
      '  config: &shared { a: 1 }',
      '- id: system-prompt',
      '  config: *shared',
    ]
    for (const line of rowsWithAnAlias) text += `${spaces(indent)}${line}\n`
  }
  return { text, otherRows }
}

function yamlDocument(writer, rows, style) {
  const { random } = writer
  let text = writer.between(0)
  if (random.chance(0.3))
    text += `${random.pick(['', '%YAML 1.2\n'])}---${writer.trailing()}\n`
  const indent = random.pick([0, 0, 0, 2])
  const kept = []
  if (style === 'flow' || rows.length === 0) {
    text += `${writer.flow(rows, random.chance(0.5) ? 0 : undefined)}${writer.trailing()}\n`
  } else {
    const block = blockRows(writer, rows, indent)
    text += block.text
    kept.push(...block.otherRows)
  }
  text += writer.between(0)
  if (random.chance(0.1)) text += '...\n'
  return { text, kept: [...kept, ...writer.comments] }
}

function jsonDocument(random, rows) {
  return {
    text: `${JSON.stringify(rows, null, random.pick([0, 2, 4]))}\n`,
    kept: [],
  }
}

// Returns a patch's `text`, and in `kept` the comments and other rows that an
// edit must leave as they are.
export function generate(random) {
  const writer = new Writer(random)
  const rows = Array.from(
    { length: random.pick([0, 1, 1, 2, 3, 4]) },
    (_, index) =>
      random.chance(0.5) ? pluginRow(random) : otherRow(random, index),
  )
  const style = random.pick([
    'block',
    'block',
    'block',
    'block',
    'flow',
    'json',
  ])
  const document =
    style === 'json'
      ? jsonDocument(random, rows)
      : yamlDocument(writer, rows, style)
  const lacksFinalNewline = random.chance(0.15)
  const text = lacksFinalNewline ? document.text.slice(0, -1) : document.text
  const newline = random.chance(0.2) ? '\r\n' : '\n'
  const saved = (part) => part.replaceAll('\n', newline)
  const byteOrderMark = random.chance(0.1) ? '\ufeff' : ''
  return {
    text: byteOrderMark + saved(text),
    kept: document.kept.map(saved),
    style,
    newline,
  }
}
