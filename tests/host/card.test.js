// The settings card in DSH's web UI, in Chromium.
import assert from 'node:assert/strict'
import { lstatSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { newPage, openBrowser } from './support/browser.js'
import { HOST, needs } from './support/hosts.js'
import { until } from './support/model.js'
import { World } from './support/world.js'

const WITH_CARD = needs(HOST.hasSettingsCard, 'page for a plugin')
const NAMES = {
  'en-US': { plugins: 'Plugins', title: 'Named subagents' },
  'zh-CN': { plugins: '插件', title: '具名子代理' },
}

async function start(t, prepare = () => {}) {
  const world = await World.withWholeHost(t, 'web')
  await prepare(world)
  const web = await world.web({ env: HOST.browserEnv })
  return { world, web, browser: await openBrowser(t) }
}

// Gives the place of the card on the plugin's page.
async function openCard(page, web, locale = 'en-US') {
  const { plugins, title } = NAMES[locale]
  await page.addLocatorHandler(
    page.getByRole('dialog').getByRole('button', { name: /^(Continue|继续)$/ }),
    (button) => button.click(),
  )
  await page.goto(web.link)
  await page.getByRole('button', { name: plugins, exact: true }).click()
  await page.getByText(title, { exact: true }).first().click()
  await page.getByRole('heading', { name: title }).waitFor()
  return page.locator('[data-plugin-config]')
}

async function values(world) {
  const { settings } = await world.json('settings')
  return Object.fromEntries(
    Object.entries(settings).map(([key, { value }]) => [key, value]),
  )
}

test(
  'what the card saves is what `settings` shows and the model gets',
  WITH_CARD,
  async (t) => {
    const { world, web, browser } = await start(t, (world) => {
      world.agent('own')
      world.projectAgent('theirs')
      // The plugin takes such a value for the default, and so must the card.
      const config = { trustProjectAgents: 'yes', defaultProvider: 'fork' }
      world.patch('web', [{ id: 'dsh-agents-toml', config }])
    })
    const page = await newPage(browser, web)
    const card = await openCard(page, web)
    const toggle = (name) => card.getByRole('switch', { name })
    const save = card.getByRole('button', { name: 'Save' })
    await card.getByText('any repository that you open').waitFor()
    assert.equal(await toggle('Trust every project').isChecked(), false)

    for (const unusable of ['bash', 'two words']) {
      await card.getByLabel('Tool name').fill(unusable)
      await card.getByText('Use up to 64 letters').waitFor()
      assert.ok(await save.isDisabled())
    }
    await card.getByLabel('Tool name').fill('team')
    for (const name of ['Trust every', 'Follow the files', 'Tell the model'])
      await toggle(name).click()
    await save.click()
    await until(
      'the patch',
      async () => (await values(world)).toolName === 'team',
    )
    assert.partialDeepStrictEqual(await values(world), {
      trustProjectAgents: true,
      watchDefinitions: false,
      reportFailuresToModel: false,
      defaultProvider: 'fork',
    })
    const session = await web.session()
    const request = await web.sayUntil(session, 'the new name', (it) =>
      it.tool('team'),
    )
    assert.deepEqual(request.agents('team'), ['own', 'theirs'])

    await world.cli('set', 'trustProjectAgents', 'false')
    await card
      .getByRole('switch', { name: 'Trust every', checked: false })
      .waitFor()
    await web.sayUntil(
      session,
      'the end of trust',
      (it) => it.agents('team')?.length === 1,
    )
    assert.deepEqual(
      [page.errors, web.problems().filter((line) => line.includes('host:'))],
      [[], []],
    )
  },
)

test(
  "a save keeps the patch's comments, layout and symlink, and can be undone",
  WITH_CARD,
  async (t) => {
    const patch = 'profiles/web/cordis.patch.yml'
    const mine = [
      // Without it, the host would first save a row of its own.
      '- {id: ui-settings-general, config: {welcomeNoticeVersion: 2026-09-28.1}}',
      '# Ours',
      '-   id: dsh-agents-toml',
      '    config:  # the four',
      '        # Short, to save tokens',
      "        toolName: 'crew'   # was team",
    ].join('\n')
    const { world, web, browser } = await start(t, (world) => {
      world.agent('own')
      rmSync(join(world.home, patch))
      symlinkSync(world.write('dot/dsh.yml', mine), join(world.home, patch))
    })
    const page = await newPage(browser, web)
    const card = await openCard(page, web)
    // The second shows that the card goes on working with the mended file.
    for (const name of ['band', 'troop']) {
      await card.getByLabel('Tool name').fill(name)
      await card.getByRole('button', { name: 'Save' }).click()
      await until(
        'the link',
        () =>
          lstatSync(join(world.home, patch)).isSymbolicLink() &&
          world.read('dot/dsh.yml') === mine.replace('crew', name),
      )
    }
    const session = await web.session()
    await web.sayUntil(session, 'the new name', (it) => it.tool('troop'))

    for (const name of ['band', 'crew']) {
      await world.cli('undo')
      assert.equal(world.read('dot/dsh.yml'), mine.replace('crew', name))
      await web.sayUntil(session, name, (it) => it.tool(name))
    }
    assert.deepEqual([page.errors, web.problems()], [[], []])
  },
)

test(
  'the card shows trust as off under a policy that forbids it',
  WITH_CARD,
  async (t) => {
    let policy
    const { world, web, browser } = await start(t, async (world) => {
      await world.cli('set', 'trustProjectAgents', 'true')
      policy = world.write('dsh-agents-policy.toml', 'trust_all = false\n')
    })
    const page = await newPage(browser, web)
    let card = await openCard(page, web)
    const trust = (checked, disabled) =>
      card.getByRole('switch', { name: 'Trust every', checked, disabled })
    await card.getByText(`counts as off, by the policy ${policy}`).waitFor()
    await trust(false, true).waitFor()

    // Saving another setting leaves this one as it is written.
    await card.getByLabel('Tool name').fill('team')
    await card.getByRole('button', { name: 'Save' }).click()
    await until(
      'the patch',
      async () => (await values(world)).toolName === 'team',
    )
    assert.match(
      world.read('profiles/web/cordis.patch.yml'),
      /trustProjectAgents: true/,
    )

    rmSync(policy)
    await web.say(await web.session())
    card = await openCard(page, web)
    await trust(true, false).waitFor()
  },
)

test(
  'the card speaks Chinese, and its banner stays dismissed',
  WITH_CARD,
  async (t) => {
    const { web, browser } = await start(t, (world) =>
      world.enableTool('web', 'spawn_teammate'),
    )
    const page = await newPage(browser, web, 'zh-CN')
    const card = await openCard(page, web, 'zh-CN')
    await card.getByRole('switch', { name: '信任所有项目' }).waitFor()
    await card.getByText('Agent Teams 接管了').waitFor()
    await card.getByRole('button', { name: '关闭提示' }).click()
    await card.getByText('Agent Teams').waitFor({ state: 'detached' })

    await openCard(page, web, 'zh-CN')
    await card.getByLabel('工具名称').fill('a')
    await page.waitForTimeout(1000)
    assert.equal(await card.getByText('Agent Teams').count(), 0)
  },
)

test(
  'without any one thing that the card uses, it is absent and the page works',
  WITH_CARD,
  async (t) => {
    const { world, web, browser } = await start(t)
    const script = world.read('dsh-agents-plugin/client.js').trim()
    const pieces = [
      ...['slots', 'locale', 'configForms', 'remote.pluginManager'].map(
        (service) => `'${service}'`,
      ),
      "'plugins.bundle.config'",
      "'react'",
      "'@deepseek-ai/dsh-client-ui-primitives'",
      ...'Button SettingsForm SettingsFormModel SettingsValueField Switch useCard describe'.split(
        ' ',
      ),
    ]
    // The last is a control, as the card does not use it.
    for (const piece of [...pieces, 'WORDS']) {
      // To the card, asking for a name that the host lacks is the same.
      const absent = piece.startsWith("'") ? "'absent'" : 'absent'
      const changed = script.replaceAll(
        new RegExp(`(?<!\\w)${piece}(?!\\w)`, 'g'),
        absent,
      )
      assert.notEqual(changed, script, piece)
      const page = await newPage(browser, web)
      let wasChanged = false
      await page.route(/dsh-agents-core\/client\.js/, async (route) => {
        const response = await route.fetch()
        const body = await response.text()
        wasChanged ||= body.includes(script)
        await route.fulfill({
          response,
          body: body.replace(script, () => changed),
        })
      })
      const card = await openCard(page, web)
      if (piece === 'WORDS') await card.getByLabel('Tool name').waitFor()
      else await page.waitForTimeout(300)
      const switches = await card.getByRole('switch').count()
      assert.deepEqual(
        [wasChanged, switches, page.errors],
        [true, piece === 'WORDS' ? 3 : 0, []],
        piece,
      )
      await page.close()
    }
  },
)

test(
  'the web UI loads with the plugin',
  needs(HOST.browserEnv, 'web UI that loads'),
  async (t) => {
    const { web, browser } = await start(t)
    const page = await newPage(browser, web)
    const client = page.waitForResponse(/dsh-agents-core\/client\.js/)
    await page.goto(web.link)
    assert.ok((await client).ok())
    await page.getByText('No sessions yet').waitFor()
    assert.deepEqual(page.errors, [])
  },
)

test("the host can print the settings' schema", WITH_CARD, async (t) => {
  const world = await World.withWholeHost(t, 'headless')
  const { stdout } = await world.ok(HOST.dsh, [
    '--profile',
    'headless',
    '--dump-config-schema',
  ])
  assert.match(stdout, /trustProjectAgents/)
})
