/** What the settings card uses of DSH's web UI. */

/**
 * @typedef {() => void} Dispose
 * @typedef {{ (name: 'react'): React, (name: string): Components }} Require
 */

/**
 * @typedef {object} React
 * @property {(type: unknown, props: object, ...children: unknown[]) => unknown} createElement
 * @property {<T>(initial: T) => [T, (value: T) => void]} useState
 * @property {(effect: () => void, inputs: unknown[]) => void} useEffect
 * @property {new () => { props: Props }} Component
 */

/**
 * @typedef {object} Components
 * @property {unknown} Button
 * @property {unknown} SettingsForm
 * @property {unknown} SettingsValueField
 * @property {unknown} Switch
 * @property {new (settings: unknown, fields: Field[]) => FormModel} SettingsFormModel
 */

/**
 * The host's form keeps each value as text.
 * @typedef {object} Field
 * @property {string} field
 * @property {(value: unknown) => string} format
 * @property {(text: string) => { kind: 'set', value: unknown } | { kind: 'clear' } | undefined} parse
 */

/**
 * @typedef {{ shell: { writable: boolean, saving: boolean }, fields: Record<string, { text: string }>, forbiddenBy?: string }} State
 */

/**
 * @typedef {object} FormModel
 * @property {(project: () => State) => unknown} bind
 * @property {() => State['shell']} shell
 * @property {(key: string) => { text: string }} field
 * @property {() => object} actions
 * @property {Dispose} dispose
 */

/**
 * @typedef {object} Props
 * @property {(key: string) => string} t
 * @property {(select: (state: State) => State) => State} useCard
 * @property {(key: string, text: string) => void} edit
 * @property {(key: string) => void} resetField
 * @property {() => void} save
 * @property {() => void} discard
 */

/**
 * @typedef {{ ns: string, schema: { refs: Record<string, { meta: { forbiddenBy?: string } }> } }} Described
 */

/**
 * @typedef {object} Context
 * @property {(services: string[], mount: (ctx: Context) => void) => unknown} inject
 * @property {(setUp: () => Dispose) => unknown} effect
 * @property {{ get(row: string): unknown, describe(): { getSnapshot(): { view?: { namespaces: Described[] } } } }} configForms
 * @property {{ register(name: string, words: object): Dispose }} locale
 * @property {{ inject(slot: string, fill: () => Dispose): unknown, register(entry: object, component: unknown): Dispose }} slots
 * @property {{ pluginManager: { listBundles(): Promise<{ value: { name: string, enabled: boolean }[] }> } }} remote
 */

/**
 * @typedef {{ getItem(key: string): string | null, setItem(key: string, value: string): void, removeItem(key: string): void }} Storage
 */

export {}
