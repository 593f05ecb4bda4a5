// The bar chart: a band for each host, a column for each operation and a line for each contestant.

/**
 * @typedef {object} Host
 * @property {string} host
 * @property {string} machine
 * @property {Map<string, number>[]} panels For each of OPERATIONS, microseconds by contestant.
 */

export const OPERATIONS = {
  keygen: 'Key generation*',
  encapsulate: 'Encapsulation',
  decapsulate: 'Decapsulation†',
};

const TITLE = 'ML-KEM-768: microseconds per operation (shorter is faster)';
const NOTES = [
  "* mlkem-wat's key generation returns a 64-byte seed as the private key, not the expanded key.",
  '† From an expanded key, except "mlkem-wat, seed", which expands the seed on each call.',
];

const NATIVE_NOTE = 'node:crypto reuses its key objects, so it does not parse a key on each call.';

const MARGIN = 16;
const LABELS = 170;
const COLUMN = 200;
const LONGEST_BAR = 155;
const LINE = 19;
const WIDTH = 2 * MARGIN + LABELS + 3 * COLUMN;

// The chart paints its own background: a page's theme need not be the one that an image is told of.
const STYLE = `
svg { font: 13px system-ui, sans-serif; fill: #1f2328 }
.page { fill: #fff } .ours { fill: #0b62d6 } .peer { fill: #868f99 } .note { fill: #565e68; font-size: 12px }
.strong { font-weight: 600 } .title { font-size: 16px; font-weight: 600 } .rule { fill: #d5dae0 }
@media (prefers-color-scheme: dark) {
  svg { fill: #e6edf3 }
  .page { fill: #0d1117 } .ours { fill: #58a6ff } .peer { fill: #6e7681 } .note { fill: #a5aeb8 } .rule { fill: #30363d }
}`;

/** @param {string} content */
const escaped = (content) => content.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
/** @param {number} time */
const figure = (time) => time.toFixed(time < 99.95 ? 1 : 0);
/** @param {string} contestant */
const isOurs = (contestant) => contestant.startsWith('mlkem-wat');

/** @type {(x: number, y: number, content: string, style?: string) => string} */
const text = (x, y, content, style) =>
  `<text x="${x}" y="${y}"${style ? ` class="${style}"` : ''}>${escaped(content)}</text>`;
/** @type {(x: number, y: number, width: number, height: number, style: string) => string} */
const rect = (x, y, width, height, style) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" class="${style}"/>`;

/** @param {Host} host @param {number} top */
function band({ host, panels }, top) {
  const names = [...new Set(panels.flatMap((panel) => [...panel.keys()]))];
  const contestants = [...names.filter(isOurs), ...names.filter((name) => !isOurs(name))];
  const slowest = Math.max(...panels.flatMap((panel) => [...panel.values()]));
  /** @param {number} column */
  const left = (column) => MARGIN + LABELS + column * COLUMN;

  const shapes = [
    text(MARGIN, top, host, 'strong'),
    ...Object.values(OPERATIONS).map((name, column) => text(left(column), top, name, 'note')),
    rect(MARGIN, top + 6, WIDTH - 2 * MARGIN, 1, 'rule'),
  ];
  let y = top + 5;
  for (const contestant of contestants) {
    y += LINE;
    const style = isOurs(contestant) ? 'ours' : undefined;
    shapes.push(text(MARGIN, y, contestant, style));
    for (const [column, panel] of panels.entries()) {
      const time = panel.get(contestant);
      if (time === undefined) continue;
      const length = +((LONGEST_BAR * time) / slowest).toFixed(1);
      shapes.push(
        rect(left(column), y - 11, length, 13, style ?? 'peer'),
        text(left(column) + Math.round(length) + 5, y, figure(time), style),
      );
    }
  }
  return { shapes, bottom: y };
}

/** Every figure in words, for screen readers. @param {Host} host */
function described({ host, panels }) {
  const sentences = Object.keys(OPERATIONS).map((operation, column) => {
    const times = [...panels[column]].map(([contestant, time]) => `${contestant} ${figure(time)}`);
    return `${host}, ${operation}: ${times.join('; ')}.`;
  });
  return sentences.join(' ');
}

/** @param {Host[]} hosts */
export function drawChart(hosts) {
  let y = MARGIN + 14;
  const shapes = [text(MARGIN, y, TITLE, 'title')];
  for (const host of hosts) {
    const drawn = band(host, y + 32);
    shapes.push(...drawn.shapes);
    y = drawn.bottom;
  }
  const machines = [...new Set(hosts.map(({ machine }) => machine))];
  const native = hosts.some(({ panels }) => panels[0].has('node:crypto')) ? [NATIVE_NOTE] : [];
  const notes = [
    ...NOTES,
    ...native,
    `Each host has its own linear scale. Measured on ${machines.join('; ')}.`,
  ];
  y += 12;
  for (const note of notes) {
    y += 17;
    shapes.push(text(MARGIN, y, note, 'note'));
  }
  const height = y + MARGIN;

  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" aria-labelledby="title" aria-describedby="figures">
<title id="title">${TITLE}</title>
<desc id="figures">${escaped([...hosts.map(described), ...notes].join('\n'))}</desc>
<style>${STYLE}
</style>
${rect(0, 0, WIDTH, height, 'page')}
${shapes.join('\n')}
</svg>
`;
}
