/**
 * The settings card on the plugin's page in DSH's web UI.
 *
 * A client that fails blanks that whole UI. So this one requires nothing until
 * it is applied, and is absent where the host lacks anything that it uses. It is
 * a plain script that can be loaded twice, so it declares nothing at the top.
 */

/** @import * as Web from './src/host/web-types.js' */

Reflect.get(globalThis, '__ModuleLoader__')?.load({
  id: 'dsh-agents-core',
  /** @param {Web.Require} load */
  factory(load) {
    const PACKAGE = 'dsh-agents-core'
    const ROW = 'dsh-agents-toml'
    const SLOT = 'plugins.bundle.config'
    const TEAMS = '@deepseek-ai/dsh-experimental-agent-team-profile'
    const DISMISSED = `${PACKAGE}.teams-banner-dismissed`
    /** `install` fills this in. @type {string[]} */
    const HOST_TOOLS = []
    /**
     * The default of each setting, which `install` fills in too.
     * @type {Record<string, boolean | string>}
     */
    const DEFAULTS = {}
    const OWN_TOOL = DEFAULTS.toolName
    const SWITCHES = Object.keys(DEFAULTS).filter(
      (key) => typeof DEFAULTS[key] === 'boolean',
    )

    const WORDS = {
      en: {
        toolName: 'Tool name',
        toolNameHint: 'The tool through which the model delegates.',
        toolNameInvalid:
          "Use up to 64 letters, digits, - and _, and no name of DSH's own tools.",
        trustProjectAgents: 'Trust every project',
        trustProjectAgentsHint:
          'Off: only the project files that you approved with dsh-agents load.',
        trustWarning:
          'With this on, any repository that you open can define agents, unreviewed, and replace yours.',
        trustForbidden: 'This counts as off, by the policy ',
        watchDefinitions: 'Follow the files',
        watchDefinitionsHint:
          'Off: a running session keeps its list of agents. A call rereads the file either way.',
        reportFailuresToModel: 'Tell the model of failed definitions',
        reportFailuresToModelHint: 'It can then say why an agent is missing.',
        teams:
          'Agent Teams takes over the tools that follow up on background agents, so the two together are unsupported. Delegation itself still works. You can switch it off in the list of plugins.',
        dismiss: 'Dismiss',
        overridden: 'Set',
        reset: 'Reset to default',
        unavailable: 'The plugin is not loaded just now.',
        readOnly: 'Settings cannot be changed here.',
        save: 'Save',
        saving: 'Saving…',
        saveFailed:
          'DSH did not save this. dsh-agents settings shows whether another layer overrides it.',
      },
      zh: {
        toolName: '工具名称',
        toolNameHint: '模型用来委派任务的工具。',
        toolNameInvalid:
          '最多 64 个字母、数字、- 或 _，且不能与 DSH 自带的工具同名。',
        trustProjectAgents: '信任所有项目',
        trustProjectAgentsHint: '关：只加载你用 dsh-agents 批准过的项目文件。',
        trustWarning:
          '开启后，你打开的任何仓库都能不经审阅定义代理，并替换你的代理。',
        trustForbidden: '此项视为关闭，依据是策略 ',
        watchDefinitions: '随文件更新',
        watchDefinitionsHint:
          '关：运行中的会话保留原有的代理列表。无论开关，每次调用都会重新读取文件。',
        reportFailuresToModel: '向模型说明加载失败的定义',
        reportFailuresToModelHint: '模型可据此解释某个代理为何缺失。',
        teams:
          'Agent Teams 接管了用于跟进后台代理的工具，两者并用不受支持；委派本身仍可使用。你可以在插件列表中关闭它。',
        dismiss: '关闭提示',
        overridden: '已设置',
        reset: '恢复默认',
        unavailable: '插件当前未加载。',
        readOnly: '此处无法修改设置。',
        save: '保存',
        saving: '保存中…',
        saveFailed:
          'DSH 没有保存。可用 dsh-agents settings 查看它是否被其他层覆盖。',
      },
    }

    const NOTE = { margin: 0, fontSize: 12, lineHeight: 1.5 }
    const HINT = { ...NOTE, color: 'var(--dsw-alias-label-tertiary)' }
    const WARNING = { ...NOTE, color: 'var(--dsw-alias-state-warn-label)' }
    const SPREAD = {
      display: 'flex',
      alignItems: 'center',
      justifyContent: 'space-between',
      gap: 16,
    }
    const FIELD = {
      display: 'grid',
      gap: 6,
      padding: '12px 0',
      borderTop: '1px solid var(--dsw-alias-border-l1)',
    }
    const LABEL = { fontSize: 13, fontWeight: 500 }
    const BANNER = {
      ...SPREAD,
      padding: '8px 12px',
      borderRadius: 8,
      background: 'var(--dsw-alias-state-warn-tertiary)',
    }

    /** @param {unknown} name */
    const isToolName = (name) =>
      typeof name === 'string' &&
      /^[\w-]{1,64}$/.test(name) &&
      (name === OWN_TOOL || !HOST_TOOLS.includes(name))

    /**
     * A value that the plugin cannot use is shown as the default that it takes.
     * @type {Web.Field[]}
     */
    const FIELDS = [
      {
        field: 'toolName',
        format: (name) => (isToolName(name) ? String(name) : ''),
        parse(typed) {
          const value = typed.trim()
          if (value === '') return { kind: 'clear' }
          return isToolName(value) ? { kind: 'set', value } : undefined
        },
      },
      ...SWITCHES.map(
        /** @returns {Web.Field} */ (field) => ({
          field,
          format: (value) =>
            String(typeof value === 'boolean' ? value : DEFAULTS[field]),
          parse: (text) => ({ kind: 'set', value: text === 'true' }),
        }),
      ),
    ]

    /**
     * @param {Web.React} react
     * @param {Web.Components} components
     * @param {Web.Context} ctx
     */
    function makeCard(react, components, ctx) {
      const { createElement: element, useEffect, useState } = react
      const { Button, SettingsForm, SettingsValueField, Switch } = components
      if (!Button || !SettingsForm || !SettingsValueField || !Switch)
        throw new Error('a component is missing')

      /** @param {Web.Props} props */
      function TeamsBanner({ t }) {
        const [isShown, setShown] = useState(false)
        useEffect(() => {
          hasUndismissedTeams(ctx).then(setShown, () => {})
        }, [])
        const onClick = () => {
          setShown(false)
          storage().setItem(DISMISSED, 'true')
        }
        if (!isShown) return null
        return element(
          'div',
          { role: 'status', style: BANNER },
          element('p', { style: WARNING }, t('teams')),
          element(
            Button,
            { onClick, size: 'sm', style: { flex: 'none' } },
            t('dismiss'),
          ),
        )
      }

      /** @param {Web.Props} props */
      function Form(props) {
        const { t, edit } = props
        const { shell, fields, forbiddenBy } = props.useCard((state) => state)
        const disabled = !shell.writable || shell.saving
        const aboutTrust = forbiddenBy
          ? element('p', { style: WARNING }, t('trustForbidden'), forbiddenBy)
          : element('p', { style: WARNING }, '⚠ ', t('trustWarning'))
        /** @param {string} key */
        const switchFor = (key) => {
          const isTrust = key === 'trustProjectAgents'
          const isForbidden = isTrust && Boolean(forbiddenBy)
          return element(
            'div',
            { key, style: FIELD },
            element(
              'div',
              { style: SPREAD },
              element('span', { style: LABEL }, t(key)),
              element(Switch, {
                label: t(key),
                checked: fields[key].text === 'true' && !isForbidden,
                disabled: disabled || isForbidden,
                onChange: (/** @type {boolean} */ isOn) =>
                  edit(key, String(isOn)),
              }),
            ),
            element('p', { style: HINT }, t(`${key}Hint`)),
            isTrust && aboutTrust,
          )
        }
        const labels = [
          'unavailable',
          'readOnly',
          'save',
          'saving',
          'saveFailed',
        ]
        return element(
          SettingsForm,
          {
            state: shell,
            labels: Object.fromEntries(labels.map((key) => [key, t(key)])),
            onSave: props.save,
            onDiscard: props.discard,
          },
          element(TeamsBanner, props),
          element(SettingsValueField, {
            ...fields.toolName,
            id: `${PACKAGE}-tool-name`,
            label: t('toolName'),
            hint: t('toolNameHint'),
            placeholder: OWN_TOOL,
            invalidLabel: t('toolNameInvalid'),
            overriddenLabel: t('overridden'),
            resetLabel: t('reset'),
            disabled,
            onEdit: (/** @type {string} */ text) => edit('toolName', text),
            onReset: () => props.resetField('toolName'),
          }),
          SWITCHES.map(switchFor),
        )
      }

      // A component that has changed in a later host takes only the card along.
      return class Card extends react.Component {
        state = { hasFailed: false }
        static getDerivedStateFromError = () => ({ hasFailed: true })
        render() {
          return this.state.hasFailed ? null : element(Form, this.props)
        }
      }
    }

    /** @returns {Web.Storage} */
    function storage() {
      return Reflect.get(globalThis, 'localStorage')
    }

    /** @param {Web.Context} ctx */
    async function hasUndismissedTeams(ctx) {
      const { value } = await ctx.remote.pluginManager.listBundles()
      const hasTeams = value.some(
        ({ name, enabled }) => name === TEAMS && enabled,
      )
      // So that the banner returns with the bundle.
      if (!hasTeams) storage().removeItem(DISMISSED)
      return hasTeams && !storage().getItem(DISMISSED)
    }

    /**
     * The plugin puts its file into the schema of the settings.
     * @param {Web.Context} ctx
     */
    function policyAgainstTrust(ctx) {
      const { view } = ctx.configForms.describe().getSnapshot()
      const own = view?.namespaces.find(({ ns }) => ns === ROW)
      const nodes = Object.values(own?.schema.refs ?? {})
      return nodes.find(({ meta }) => meta.forbiddenBy)?.meta.forbiddenBy
    }

    /** @param {Web.Context} ctx */
    function mount(ctx) {
      const components = load('@deepseek-ai/dsh-client-ui-primitives')
      const Card = makeCard(load('react'), components, ctx)
      const settings = ctx.configForms.get(ROW)
      const form = new components.SettingsFormModel(settings, FIELDS)
      ctx.effect(() => () => form.dispose())
      const card = form.bind(() => ({
        shell: form.shell(),
        forbiddenBy: policyAgainstTrust(ctx),
        fields: Object.fromEntries(
          FIELDS.map(({ field }) => [field, form.field(field)]),
        ),
      }))
      const face = { hooks: { card }, ...form.actions() }
      ctx.effect(() => ctx.locale.register(PACKAGE, WORDS))
      const entry = {
        name: SLOT,
        key: PACKAGE,
        locale: PACKAGE,
        inject: () => face,
      }
      ctx.slots.inject(
        SLOT,
        guarded(() => ctx.slots.register(entry, Card)),
      )
    }

    /**
     * @template {unknown[]} Args
     * @param {(...args: Args) => Web.Dispose | void} act
     * @returns {(...args: Args) => Web.Dispose}
     */
    function guarded(act) {
      const nothing = () => {}
      return (...args) => {
        try {
          return act(...args) ?? nothing
        } catch (error) {
          console.info(`${PACKAGE}: this host cannot show its settings:`, error)
          return nothing
        }
      }
    }

    // These are asked for late, as a client that waits for one stops the page.
    const services = [
      'slots',
      'locale',
      'configForms',
      'remote',
      'remote.pluginManager',
    ]
    return {
      apply: guarded(
        (/** @type {Web.Context} */ ctx) =>
          void ctx.inject(services, guarded(mount)),
      ),
    }
  },
})
