/** The agent's system prompt. */

/** @import { Route } from '../generated/types.js' */
/** @import { Agent, Assembly } from './dsh-types.js' */

const CODE_MODE_SECTION = 'tools:sdk'

/** @param {Assembly} assembly */
export function isCodeMode(assembly) {
  return assembly.sections.some(
    (section) => section.name === CODE_MODE_SECTION && section.text !== '',
  )
}

/**
 * Puts a persona in the deployment's place. As a variable's value it is not
 * scanned for braces.
 * @param {Agent} agent
 * @param {(route: Route) => string} text
 */
export function setPersona(agent, text) {
  const { systemPrompt } = agent.ctx
  const order = systemPrompt.getSectionOrder?.('DEPLOYMENT_PERSONA_PREFIX')
  const name =
    order === undefined ? 'deployment:persona' : 'deployment:persona-prefix'
  systemPrompt.variable('dsh_agents_persona', ({ modelSelection }) =>
    text(modelSelection ?? agent.options),
  )
  systemPrompt.section({
    name,
    order: order ?? 0,
    text: '{{dsh_agents_persona}}',
  })
}

/**
 * Code Mode prints every tool's description and schema into the prompt, where
 * an unknown `{{x}}` fails the turn.
 * @param {Assembly} assembly
 * @returns {Assembly}
 */
export function withLiteralBraces(assembly) {
  const sdk = assembly.sections.find(
    ({ name, text, interpolate }) =>
      name === CODE_MODE_SECTION &&
      interpolate !== false &&
      text.includes('{{'),
  )
  if (!sdk) return assembly
  const sections = assembly.sections.map((section) =>
    section === sdk
      ? { ...sdk, text: sdk.text.replaceAll('{{', '{{dsh_agents_braces}}') }
      : section,
  )
  return {
    ...assembly,
    sections,
    variables: { ...assembly.variables, dsh_agents_braces: '{{' },
  }
}
