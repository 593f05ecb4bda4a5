// The package's version as a number, for the wasm and for the JavaScript that must match it.
import { readFileSync } from 'node:fs';

export default function release() {
  /** @type {{ version: string }} */
  const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  const number = version.split('.', 3).reduce((sum, part) => sum * 1000 + Number.parseInt(part, 10), 0);
  const note = `Data only, written by \`npm run gen\`: version ${version}, three digits a part.`;
  return {
    'wat/common/release.wat': `;; ${note}\n(module\n  (global (export "_release") i32 (i32.const ${number}))\n)\n`,
    'js/internal/release.js': `// ${note}\nexport const RELEASE = ${number};\n`,
  };
}
