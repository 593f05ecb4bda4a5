// Bundles as React Native does for Android, with its own Metro configuration and Babel preset.
import { join } from 'node:path';
import { enginePath } from '../../../../tools/hosts/engines.js';
import { run } from '../../../../tools/hosts/run.js';
import { lendTools, toolPath, write } from './project.js';

/** What a bundle takes from outside the project. */
const RUNTIME = ['@babel/runtime', '@react-native/js-polyfills', 'metro-runtime'];

/** Makes a project an app, with stand-ins for what needs React Native itself. */
export function makeApp(project) {
  lendTools(project, [...RUNTIME, '@react-native/babel-preset', '@react-native/metro-config', 'metro']);
  write(project, 'babel.config.cjs', "module.exports = { presets: ['module:@react-native/babel-preset'] };");
  write(project, 'node_modules/react-native/asset-registry.js', 'exports.registerAsset = (asset) => asset;');
  write(
    project,
    'node_modules/react-native-get-random-values/index.js',
    `globalThis.crypto ??= {
      getRandomValues(array) {
        array.set(array.map(() => 256 * Math.random()));
        return array;
      },
    };`,
  );
}

/**
 * Makes a minified release bundle, and gives its path.
 * @param settings `exports` turns package exports on. `profile` tells the preset which syntax the engine has.
 */
export async function bundle(cwd, entry, { exports, profile }) {
  const out = join(cwd, 'out', `${profile}-${exports}-${entry}`);
  write(cwd, 'out/.keep', '');
  const script = `
    const { getDefaultConfig, mergeConfig } = require('@react-native/metro-config');
    const defaults = getDefaultConfig(process.cwd());
    const config = mergeConfig(defaults, {
      watchFolders: ${JSON.stringify([cwd, ...RUNTIME.map(toolPath)])},
      resolver: {
        unstable_enablePackageExports: ${exports},
        assetExts: [...defaults.resolver.assetExts, 'wasm'],
        useWatchman: false,
      },
      serializer: { getModulesRunBeforeMainModule: () => [] },
      cacheStores: ({ FileStore }) => [new FileStore({ root: 'out/cache' })],
      fileMapCacheDirectory: 'out',
    });
    require('metro').runBuild(config, ${JSON.stringify({ entry, out, platform: 'android', unstable_transformProfile: profile })});`;
  write(cwd, 'bundle.cjs', script);
  await run(enginePath('node24'), ['bundle.cjs'], { cwd, timeout: 300_000 }); // Metro needs 22 or later.
  return out;
}
