// Where each browser is, and how to start it headless with no network beyond 127.0.0.1.

import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const FIREFOX_PREFERENCES = {
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.max_script_run_time': 0,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
};

/** `prepare` sets up an empty profile folder and returns the command line's options. */
export const BROWSERS = {
  chromium: {
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'chrome'],
    macApps: ['Chromium.app/Contents/MacOS/Chromium', 'Google Chrome.app/Contents/MacOS/Google Chrome'],
    /** @param {string} profile */
    prepare: (profile) => [
      '--headless',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-gpu',
      '--disable-quic',
      '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--no-first-run',
      '--no-proxy-server',
      `--user-data-dir=${profile}`,
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), // As root, it will not start otherwise.
    ],
  },
  firefox: {
    commands: ['firefox', 'firefox-esr'],
    macApps: ['Firefox.app/Contents/MacOS/firefox'],
    /** @param {string} profile */
    prepare(profile) {
      const lines = Object.entries(FIREFOX_PREFERENCES).map(
        ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
      );
      writeFileSync(join(profile, 'user.js'), lines.join(''));
      return ['--headless', '--no-remote', '--profile', profile];
    },
  },
};

/** @typedef {keyof typeof BROWSERS} Browser */

/**
 * The path of a browser's executable: from CHROMIUM_BIN or FIREFOX_BIN, or else from PATH.
 * @param {Browser} browser
 */
export function browserPath(browser) {
  const setting = `${browser.toUpperCase()}_BIN`;
  const { commands, macApps } = BROWSERS[browser];
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const candidates = [
    ...commands.flatMap((command) => folders.map((folder) => join(folder, command + suffix))),
    ...macApps.map((app) => `/Applications/${app}`),
  ];
  const path = process.env[setting] || candidates.find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`Cannot find ${browser} on PATH. Install it, or set ${setting} to its path.`);
  return path;
}
