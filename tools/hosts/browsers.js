// Where each browser is, and how to start it with no window and no network beyond 127.0.0.1.

import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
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
  'extensions.autoDisableScopes': 0,
  'extensions.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'xpinstall.signatures.required': false,
};

/** The browsers that have a headless mode. `prepare` sets up an empty profile folder and returns the command line's options. */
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

/** @typedef {keyof typeof BROWSERS | 'webkit'} Browser */

/**
 * Where a browser's executable may be. WebKitGTK keeps its MiniBrowser among the libraries, off PATH.
 * @param {Browser} browser
 */
function placesOf(browser) {
  if (browser === 'webkit') {
    const folders = ['/usr/libexec', ...readdirSync('/usr/lib').map((name) => `/usr/lib/${name}`)];
    return folders.map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`);
  }
  const { commands, macApps } = BROWSERS[browser];
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return [
    ...commands.flatMap((command) => folders.map((folder) => join(folder, command + suffix))),
    ...macApps.map((app) => `/Applications/${app}`),
  ];
}

/**
 * The path of a browser's executable: from CHROMIUM_BIN, FIREFOX_BIN or WEBKIT_BIN, or else from its usual places.
 * @param {Browser} browser
 */
export function browserPath(browser) {
  const setting = `${browser.toUpperCase()}_BIN`;
  const path = process.env[setting] || placesOf(browser).find((place) => existsSync(place));
  if (!path) throw new Error(`Cannot find ${browser}. Install it, or set ${setting} to its path.`);
  return path;
}

/** Installs unpacked extensions in a profile of Firefox ESR. @param {string} profile @param {string} folder It has a folder for each, named by its id. */
export const addExtensions = (profile, folder) =>
  cpSync(folder, join(profile, 'extensions'), { recursive: true });

/** Runs its arguments on a new virtual display. Unlike xvfb-run, it leaves no file behind when it is killed. */
const ON_XVFB = 'read -r n < <(exec Xvfb -displayfd 1 -nolisten tcp -nolisten unix) && DISPLAY=:$n exec "$@"';

/**
 * The command line that opens a page, once an empty profile folder has been set up for it.
 * @param {Browser} browser @param {string} path Its executable. @param {string} profile @param {string} url
 */
export function commandFor(browser, path, profile, url) {
  if (browser !== 'webkit') return [path, ...BROWSERS[browser].prepare(profile), url];
  const settings = [
    ...['HOME', 'XDG_CACHE_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME'].map((name) => `${name}=${profile}`),
    'DBUS_SESSION_BUS_ADDRESS=disabled:',
    'GDK_BACKEND=x11',
  ];
  // Requests for any other host go to the page's own server, which forwards nothing.
  const offline = [`--proxy=${new URL(url).origin}`, '--ignore-host=127.0.0.1'];
  return ['env', ...settings, 'bash', '-c', ON_XVFB, 'bash', path, ...offline, url];
}
