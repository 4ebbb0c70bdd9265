// The two protocols in which hosts talk to a model. Each reads a request into
// one shape, and writes a reply.
//
// A reply is { thought, text, calls: [{ id, name, args }], cutOff, usage:
// { input, cached, output } }, with `args` as JSON text.

const blocksOf = (content) =>
  Array.isArray(content) ? content : [{ type: 'text', text: content ?? '' }]
const textOf = ({ content }) =>
  blocksOf(content)
    .map((block) => block.text ?? '')
    .join('')
const withRole = (body, role) =>
  body.messages.filter((message) => message.role === role)

export const chatCompletions = {
  takesMalformedArguments: true,

  read: (body) => ({
    system: withRole(body, 'system').map(textOf),
    user: withRole(body, 'user').map(textOf),
    results: withRole(body, 'tool').map(textOf),
    tools: (body.tools ?? []).map((tool) => tool.function),
    effort: body.reasoning_effort,
  }),

  write({ thought, text, calls, cutOff, usage }) {
    const toolCalls = calls?.map(({ id, name, args }, index) => ({
      index,
      id,
      type: 'function',
      function: { name, arguments: args },
    }))
    const finish = calls ? 'tool_calls' : 'stop'
    const chunks = [
      {
        choices: [
          {
            index: 0,
            delta: {
              role: 'assistant',
              reasoning_content: thought,
              content: text,
              tool_calls: toolCalls,
            },
          },
        ],
      },
      {
        choices: [
          { index: 0, delta: {}, finish_reason: cutOff ? 'length' : finish },
        ],
        usage: {
          prompt_tokens: usage.input,
          completion_tokens: usage.output,
          prompt_cache_hit_tokens: usage.cached,
        },
      },
    ]
    const payloads = [...chunks.map((chunk) => JSON.stringify(chunk)), '[DONE]']
    return payloads.map((payload) => `data: ${payload}\n\n`).join('')
  },
}

export const messages = {
  // Arguments that are not a JSON object fail the whole turn, and reach no
  // tool.
  takesMalformedArguments: false,

  read(body) {
    const blocks = withRole(body, 'user').flatMap(({ content }) =>
      blocksOf(content),
    )
    return {
      system: [{ content: body.system }, ...withRole(body, 'system')].map(
        textOf,
      ),
      user: blocks
        .filter(({ type }) => type === 'text')
        .map(({ text }) => text),
      results: blocks.filter(({ type }) => type === 'tool_result').map(textOf),
      tools: (body.tools ?? []).map(
        ({ name, description, input_schema: parameters }) => ({
          name,
          description,
          parameters,
        }),
      ),
      effort: body.output_config?.effort,
    }
  },

  write({ thought, text, calls, cutOff, usage }) {
    const blocks = []
    if (thought)
      blocks.push({
        start: { type: 'thinking', thinking: '' },
        delta: { type: 'thinking_delta', thinking: thought },
      })
    if (text)
      blocks.push({
        start: { type: 'text', text: '' },
        delta: { type: 'text_delta', text },
      })
    for (const { id, name, args } of calls ?? []) {
      blocks.push({
        start: { type: 'tool_use', id, name, input: {} },
        delta: { type: 'input_json_delta', partial_json: args },
      })
    }
    const finish = calls ? 'tool_use' : 'end_turn'
    const events = [
      {
        type: 'message_start',
        message: {
          id: 'message',
          role: 'assistant',
          content: [],
          usage: {
            input_tokens: usage.input - (usage.cached ?? 0),
            cache_read_input_tokens: usage.cached,
            output_tokens: 0,
          },
        },
      },
      ...blocks.flatMap(({ start, delta }, index) => [
        { type: 'content_block_start', index, content_block: start },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ]),
      {
        type: 'message_delta',
        delta: { stop_reason: cutOff ? 'max_tokens' : finish },
        usage: { output_tokens: usage.output },
      },
      { type: 'message_stop' },
    ]
    return events
      .map(
        (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`,
      )
      .join('')
  },
}
