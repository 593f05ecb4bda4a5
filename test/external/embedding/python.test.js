// The Python examples, in a virtual environment under .build/. Set PYTHON to choose the interpreter.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { run } from '../../support/run-node.js';
import { BUILD, testHost } from './host-suite.js';

const EXAMPLES = {
  on_wasmtime: ['mlkem.wasm', 'mlkem-scalar.wasm', 'xwing.wasm', 'xwing-scalar.wasm'],
  on_wasm3: ['mlkem-scalar.wasm', 'xwing-scalar.wasm'],
};
const VENV = join(BUILD, 'venv');
const PYTHON = join(VENV, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
const DRIVER = 'test/external/embedding/driver.py';

const python = (args, options) => run(PYTHON, ['-B', ...args], options);

describe('the Python examples', () => {
  before(() => {
    if (!existsSync(PYTHON)) run(process.env.PYTHON ?? 'python3', ['-m', 'venv', VENV]);
    python([
      '-m',
      'pip',
      'install',
      '--disable-pip-version-check',
      '-r',
      'test/external/embedding/requirements.txt',
    ]);
  });

  it('pass ruff', () => {
    const args = ['--no-cache', '--line-length=110', 'examples', DRIVER];
    python(['-m', 'ruff', 'check', ...args]);
    python(['-m', 'ruff', 'format', '--diff', ...args]);
  });

  it('pass mypy --strict', () => {
    python(['-m', 'mypy', '--strict', '--cache-dir', join(BUILD, 'mypy'), 'examples/python']);
  });

  const env = { ...process.env, PYTHONPATH: 'examples/python' };
  for (const [name, binaries] of Object.entries(EXAMPLES)) {
    testHost(name, {
      binaries,
      example: (path) => python([`examples/python/${name}.py`, path]),
      driver: (path, input) => python([DRIVER, path, name], { input, env }),
    });
  }
});
