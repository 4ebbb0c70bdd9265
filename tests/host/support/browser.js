// DSH's web UI in Chromium.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

export async function openBrowser(test) {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((dir) =>
      ['chromium', 'google-chrome'].map((name) => join(dir, name)),
    )
    .find(existsSync)
  assert.ok(executablePath, 'there is no chromium; scripts/test installs it')
  const browser = await chromium.launch({ executablePath })
  test.after(() => browser.close())
  return browser
}

// The page reaches only its own host. `errors` has what it did not catch.
export async function newPage(browser, web, locale = 'en-US') {
  const page = await browser.newPage({ locale })
  const { origin } = new URL(web.link)
  await page.route(
    (url) => url.origin !== origin,
    (route) => route.abort(),
  )
  page.errors = []
  page.on('pageerror', (error) => page.errors.push(error.message))
  return page
}
